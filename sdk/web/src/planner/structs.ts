// These mirror the structs of viewfit.h, field for field after the leading size.

type Kind = 'int32' | 'int64' | 'double';

/** Reads and writes one kind of struct in the module's memory. A pointer is an int32 there. */
export class Struct<Name extends string> {
  readonly size: number;
  readonly #fields: { name: Name; kind: Kind; offset: number }[] = [];
  readonly #kinds: Record<Name, unknown>;

  constructor(kinds: Record<Name, Kind>) {
    this.#kinds = kinds;
    let end = 4;
    for (const [name, kind] of Object.entries(kinds) as [Name, Kind][]) {
      const bytes = kind === 'int32' ? 4 : 8;
      const offset = Math.ceil(end / bytes) * bytes;
      this.#fields.push({ name, kind, offset });
      end = offset + bytes;
    }
    this.size = end;
  }

  /** A field that is left out is zero, and so takes its default. */
  write(memory: DataView, address: number, values: { [Key in Name]?: number | null }): number {
    memory.setUint32(address, this.size, true);
    for (const { name, kind, offset } of this.#fields) {
      const value = values[name] ?? 0;
      if (kind === 'double') memory.setFloat64(address + offset, value, true);
      else if (kind === 'int64') memory.setBigInt64(address + offset, BigInt(Math.round(value)), true);
      else memory.setInt32(address + offset, Math.min(Math.round(value), 2 ** 31 - 1), true);
    }
    return address;
  }

  read(memory: DataView, address: number): Record<Name, number> {
    // An object that gains so many keys one by one becomes a hash table, which is slow to read and to copy.
    const values = { ...this.#kinds } as Record<Name, number>;
    for (const { name, kind, offset } of this.#fields) {
      if (kind === 'double') values[name] = memory.getFloat64(address + offset, true);
      else if (kind === 'int64') values[name] = Number(memory.getBigInt64(address + offset, true));
      else values[name] = memory.getInt32(address + offset, true);
    }
    return values;
  }
}

export const optionsStruct = new Struct({
  fixedLevers: 'int32',
  policyName: 'int32',
  gpu: 'int32',
  memoryGB: 'double',
});

export const inputsStruct = new Struct({
  cssWidth: 'int32',
  cssHeight: 'int32',
  maxTextureSide: 'int32',
  heat: 'int32',
  lowBattery: 'int32',
  pixelRatio: 'double',
  pinch: 'double',
  zoom: 'double',
  refreshHz: 'double',
  maxFps: 'double',
  scale: 'double',
  viewHeight: 'double',
  focusDistance: 'double',
  sceneRadius: 'double',
  maxSamples: 'int32',
});

export const planStruct = new Struct({
  width: 'int32',
  height: 'int32',
  bufferWidth: 'int32',
  bufferHeight: 'int32',
  samples: 'int32',
  detailTier: 'int32',
  shadowSquare: 'int32',
  shadowFrames: 'int32',
  maxTextureSide: 'int32',
  steps0: 'int32',
  steps1: 'int32',
  steps2: 'int32',
  steps3: 'int32',
  frame: 'int64',
  pinch: 'double',
  zoom: 'double',
  cssPerUnit: 'double',
  subjectHeight: 'double',
  nativeDensity: 'double',
  lowestDensity: 'double',
  density: 'double',
  scale: 'double',
  meshCell: 'double',
  meshCellPerUnit: 'double',
  cosmeticMs: 'double',
  shadowHalfExtent: 'double',
  floorScale: 'double',
  textureTexelsPerCss: 'double',
  maxFps: 'double',
});

export const drawnStruct = new Struct({
  bufferWidth: 'int32',
  bufferHeight: 'int32',
  samples: 'int32',
  shadowWidth: 'int32',
  shadowHeight: 'int32',
  shadowRedrawn: 'int32',
  drawCalls: 'int32',
  shadowDrawCalls: 'int32',
  simplifiedMeshes: 'int32',
  shrunkTextures: 'int32',
  pending: 'int32',
  repeats: 'int32',
  triangles: 'int64',
  shadowTriangles: 'int64',
  memoryBytes: 'int64',
  textureBytes: 'int64',
});

export const timingStruct = new Struct({
  disturbed: 'int32',
  frame: 'int64',
  frameMs: 'double',
  workMs: 'double',
});
