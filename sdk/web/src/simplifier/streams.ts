import type { MeshData, Numbers, Stream } from './messages.js';

/** Returns a component as a shader would read it. */
export function componentOf(
  { array, stride, offset, normalized }: Stream,
  vertex: number,
  axis: number,
): number {
  const value = array[vertex * stride + offset + axis];
  if (!normalized || array instanceof Float32Array) return value;
  const isSigned = array instanceof Int8Array || array instanceof Int16Array || array instanceof Int32Array;
  return value / (2 ** (8 * array.BYTES_PER_ELEMENT - (isSigned ? 1 : 0)) - 1);
}

export function countOf({ array, stride }: Stream): number {
  return Math.floor(array.length / stride);
}

/** Returns a tight stream of these vertices, in their order. */
export function gather(from: Stream, vertices: readonly number[]): Stream {
  const { itemSize, normalized } = from;
  const array = new (from.array.constructor as new (length: number) => Numbers)(vertices.length * itemSize);
  for (let place = 0; place < vertices.length; place++) {
    for (let axis = 0; axis < itemSize; axis++)
      array[place * itemSize + axis] = from.array[vertices[place] * from.stride + from.offset + axis];
  }
  return { array, itemSize, stride: itemSize, offset: 0, normalized };
}

export function streamsOf(mesh: MeshData): Stream[] {
  return [...Object.values(mesh.attributes), ...Object.values(mesh.morphs).flat()];
}

/** Returns the mesh's indices, with one vertex standing for all that are equal to it in every attribute. */
export function weldedIndices(mesh: MeshData): Uint32Array {
  const streams = streamsOf(mesh);
  const count = countOf(mesh.attributes.position);
  const areEqual = (one: number, other: number): boolean =>
    streams.every(({ array, itemSize, stride, offset }) => {
      for (let axis = offset; axis < offset + itemSize; axis++) {
        if (array[one * stride + axis] !== array[other * stride + axis]) return false;
      }
      return true;
    });

  const sum = new Float64Array(1);
  const bits = new Int32Array(sum.buffer);
  const slots = new Int32Array(2 * count + 1).fill(-1);
  const firsts = new Uint32Array(count);
  for (let vertex = 0; vertex < count; vertex++) {
    let hash = 0;
    for (const { array, itemSize, stride, offset } of streams) {
      for (let axis = offset; axis < offset + itemSize; axis++) {
        sum[0] = array[vertex * stride + axis];
        hash = Math.imul((hash >>> 15) ^ hash ^ bits[0] ^ bits[1], 0x9e3779b1);
      }
    }
    let slot = (hash >>> 0) % slots.length;
    for (let tries = 0; tries < 32 && slots[slot] >= 0 && !areEqual(slots[slot], vertex); tries++)
      slot = (slot + 1) % slots.length;
    if (slots[slot] < 0 || !areEqual(slots[slot], vertex)) slots[slot] = vertex;
    firsts[vertex] = slots[slot];
  }
  return mesh.index ? Uint32Array.from(mesh.index, (vertex) => firsts[vertex]) : firsts;
}
