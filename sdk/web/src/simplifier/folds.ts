import { weldedIndices } from './streams.js';

/** The faces of a fold lie within this cosine of their mean. The inspector has the same. */
const FOLD_COSINE = 0.97;
const AXES = [0, 1, 2];

const dot = (one: number[], other: number[]): number =>
  AXES.reduce((sum, axis) => sum + one[axis] * other[axis], 0);

/**
 * Marks the vertices of each edge at which the surface folds back on itself, as round a leaf that is modelled with
 * two sides. The simplifier measures its error across a surface, so it finds none in wearing such a leaf away.
 */
export function foldsOf(positions: Float32Array, indices: Uint32Array): Uint8Array {
  const position = { array: positions, itemSize: 3, stride: 3, offset: 0, normalized: false };
  const corners = weldedIndices({ index: null, groups: [], attributes: { position }, morphs: {} });
  // Each edge sums the directions in which its faces leave it, and then counts them.
  const edges = new Map<number, number[]>();
  for (let at = 0; at < indices.length; at++) {
    const [from, to, apex] = AXES.map((step) => corners[indices[at - (at % 3) + ((at + step) % 3)]]);
    const [along, out] = [to, apex].map((end) =>
      AXES.map((axis) => positions[3 * end + axis] - positions[3 * from + axis]),
    );
    const share = dot(out, along) / dot(along, along);
    const inward = AXES.map((axis) => out[axis] - share * along[axis]);
    const height = Math.hypot(...inward);
    if (!(height > 0)) continue;
    const key = Math.min(from, to) * corners.length + Math.max(from, to);
    const sums = edges.get(key) ?? [0, 0, 0, 0];
    for (const axis of AXES) sums[axis] += inward[axis] / height;
    sums[3]++;
    edges.set(key, sums);
  }

  const folds = new Uint8Array(corners.length);
  for (const [key, [x, y, z, count]] of edges) {
    if (count > 1 && Math.hypot(x, y, z) > FOLD_COSINE * count)
      folds[key % corners.length] = folds[Math.floor(key / corners.length)] = 1;
  }
  return folds.map((_, vertex) => folds[corners[vertex]]);
}
