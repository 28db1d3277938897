import {
  type Bone,
  BufferAttribute,
  BufferGeometry,
  Matrix4,
  type MeshStandardMaterial,
  type Object3D,
  RepeatWrapping,
  type SkinnedMesh,
  type Texture,
} from 'three';
import type { ColorMap, Job, Lod, Numbers, Stream } from '../simplifier/messages.js';
import type { Item } from './item.js';
import { mapsOf, onlyColorMapOf, stateOf, uvNameOf } from './materials.js';
import type { Attribute } from './shape.js';

const LARGEST_PALETTE = 512;

/** Lets the jobs of one batch share what they copy. */
export interface Copies {
  arrays: Map<Numbers, Numbers>;
  images: Map<unknown, Promise<ImageBitmap | undefined>>;
}

function streamOf(attribute: Attribute, copies: Copies): Stream {
  const own = attribute.array as Numbers;
  // An array is often a view of a whole file, all of which a message would copy.
  const array = copies.arrays.get(own) ?? own.slice();
  copies.arrays.set(own, array);
  const { itemSize, normalized } = attribute;
  return 'data' in attribute
    ? { array, itemSize, normalized, stride: attribute.data.stride, offset: attribute.offset }
    : { array, itemSize, normalized, stride: itemSize, offset: 0 };
}

async function colorMapOf(map: Texture, copies: Copies): Promise<ColorMap | undefined> {
  const source = map.image as ImageBitmap;
  if (!copies.images.has(source)) {
    const resizeWidth = Math.min(map.width, LARGEST_PALETTE);
    const resizeHeight = Math.min(map.height, LARGEST_PALETTE);
    // A compressed texture cannot be read, and so passes for no palette.
    const reading = createImageBitmap(source, { resizeWidth, resizeHeight, resizeQuality: 'pixelated' });
    copies.images.set(
      source,
      reading.catch(() => undefined),
    );
  }
  const image = await copies.images.get(source);
  if (map.matrixAutoUpdate) map.updateMatrix();
  const flipY = map.flipY && !(source instanceof ImageBitmap);
  return image && { image, matrix: map.matrix.toArray(), flipY, repeats: map.wrapS === RepeatWrapping };
}

function jointsOf({ skeleton, bindMatrix, geometry }: SkinnedMesh): number[] {
  if (!skeleton || !geometry.attributes.skinIndex || !geometry.attributes.skinWeight) return [];
  const matrix = new Matrix4();
  return skeleton.boneInverses.flatMap((inverse) =>
    matrix.multiplyMatrices(inverse, bindMatrix).invert().elements.slice(12, 15),
  );
}

function hangsFromBone(object: Object3D | null): boolean {
  return !!object && ((object as Bone).isBone || hangsFromBone(object.parent));
}

function mapValues<From, To>(
  record: Record<string, From | undefined>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => (value ? [[key, change(value)]] : [])),
  );
}

/** Holds the LODs of one geometry under one look, which decides what the simplifier must keep. */
export class Chain {
  /** They are empty until the worker has answered. LOD n is at index n - 1. */
  cells: number[] = [];
  geometries: BufferGeometry[] = [];
  /** A mesh last had a use for it at this time. */
  usedAt = 0;
  /** Its LODs have this texture's colours in their vertices, and are to be drawn without it. */
  palette: { map: Texture; state: number } | undefined;

  readonly #source: BufferGeometry;

  constructor(source: BufferGeometry) {
    this.#source = source;
  }

  /** Describes the work for the worker, going by one of the meshes that have this chain. */
  async jobFor({ mesh, materials, scale }: Item, copies: Copies): Promise<Job> {
    const { index, attributes, morphAttributes, morphTargetsRelative, groups } = this.#source;
    const count = (index ?? attributes.position).count;
    const stream = (attribute: Attribute): Stream => streamOf(attribute, copies);
    const maps = materials.flatMap((material) => mapsOf(material).map(([, texture]) => texture));
    const uv = maps.map(uvNameOf).find((name) => attributes[name]);
    const { roughness = 1, metalness = 0 } = materials[0] as MeshStandardMaterial;
    const morphsAreRelative = morphTargetsRelative || !morphAttributes.position;
    const map = uv && morphsAreRelative && !morphAttributes.color ? onlyColorMapOf(mesh.material) : undefined;
    this.palette = map && { map, state: stateOf(map) };
    return {
      mesh: {
        index: index && stream(index).array,
        groups: (Array.isArray(mesh.material) ? groups : [{ start: 0, count }]).map((group) => ({
          ...group,
          count: 3 * Math.floor(Math.max(Math.min(group.count, count - group.start), 0) / 3),
        })),
        attributes: mapValues(attributes, stream),
        morphs: mapValues(morphAttributes as Record<string, Attribute[]>, (targets) => targets.map(stream)),
      },
      scale,
      morphsAreRelative,
      joints: jointsOf(mesh as SkinnedMesh),
      isFigure: (mesh as SkinnedMesh).isSkinnedMesh || hangsFromBone(mesh),
      isMatte: roughness >= 0.4 && metalness === 0,
      uv,
      colorMap: map && (await colorMapOf(map, copies)),
    };
  }

  take(lods: Lod[]): void {
    const source = this.#source;
    const attributeOf = ({ array, itemSize, normalized }: Stream): BufferAttribute =>
      new BufferAttribute(array, itemSize, normalized);
    if (!lods[0]?.isBaked) this.palette = undefined;
    this.cells = lods.map((lod) => lod.cell);
    this.geometries = lods.map((lod) => {
      const geometry = new BufferGeometry().setIndex(lod.index && new BufferAttribute(lod.index, 1));
      for (const [name, stream] of Object.entries(lod.attributes))
        geometry.setAttribute(name, attributeOf(stream));
      geometry.morphAttributes = mapValues(lod.morphs, (targets) => targets.map(attributeOf));
      geometry.morphTargetsRelative = source.morphTargetsRelative;
      geometry.groups = lod.groups;
      geometry.boundingSphere = source.boundingSphere;
      return geometry;
    });
  }

  /** Frees what the GPU holds. three.js uploads a LOD again when it is next drawn. */
  unload(): void {
    for (const geometry of this.geometries) geometry.dispose();
  }
}
