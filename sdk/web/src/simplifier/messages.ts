// These pass between the adapter and the worker that simplifies meshes.

export type Numbers =
  Float32Array | Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array;

/** Holds one attribute of every vertex, as the game stores it. */
export interface Stream {
  array: Numbers;
  itemSize: number;
  stride: number;
  offset: number;
  normalized: boolean;
}

export interface Group {
  start: number;
  count: number;
  materialIndex?: number;
}

export interface MeshData {
  /** It is null where each three vertices are a triangle. */
  index: Numbers | null;
  /** There is one for each material. */
  groups: Group[];
  attributes: Record<string, Stream>;
  morphs: Record<string, Stream[]>;
}

/** A material's only texture may turn out to be a palette of swatches. */
export interface ColorMap {
  image: ImageBitmap;
  /** These are the nine elements of the texture's transform. */
  matrix: number[];
  flipY: boolean;
  repeats: boolean;
}

export interface Job {
  mesh: MeshData;
  /** One of the mesh's units spans this many of the scene's. */
  scale: number;
  /** Its morphs are offsets, so its vertices may move. */
  morphsAreRelative: boolean;
  /** It has the position of each joint in the mesh's own space, and is empty without a skin. */
  joints: number[];
  /** A figure's parts meet no other mesh, so their open edges may move. */
  isFigure: boolean;
  isMatte: boolean;
  /** It names the attribute by which textures are laid on, if there are any. */
  uv?: string;
  colorMap?: ColorMap;
}

export interface Lod extends MeshData {
  /** It has dropped only detail under this size, in the mesh's own units. */
  cell: number;
  /** It has its palette in the attribute `color`, and is to be drawn without the texture. */
  isBaked: boolean;
}
