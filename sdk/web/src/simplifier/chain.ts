import { type Flags, MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { foldsOf } from './folds.js';
import type { Job, Lod, Stream } from './messages.js';
import { Palette } from './palette.js';
import { componentOf, countOf, gather, weldedIndices } from './streams.js';

// The cells, the error and the weights are those of the inspector's own LODs, so that both drop the same detail.
const FIRST_CELL = 0.024;
const STRIDE = 1.7;
const LEAST_TRIANGLES = 12;

/** The simplifier weighs these of each vertex. A pivot differs between vertices that a pose would pull apart. */
const [NORMAL, COLOR, PIVOT, UV, TRAITS] = [0, 3, 6, 9, 11];

/** Holds a mesh part of the way through its simplification, in the scene's units. */
interface Draft {
  /** Each group has its own. */
  indices: Uint32Array[];
  positions: Float32Array;
  traits: Float32Array;
}

function paletteOf({ mesh, uv, colorMap }: Job, indices: Uint32Array): Palette | undefined {
  if (!colorMap || !uv) return undefined;
  const palette = new Palette(colorMap, mesh.attributes[uv]);
  const stride = 3 * Math.ceil(indices.length / 30_000);
  const samples = Math.max(2, Math.floor(30_000 / indices.length));
  let area = 0;
  let patterned = 0;
  for (let first = 0; first + 2 < indices.length; first += stride) {
    const corners = [indices[first], indices[first + 1], indices[first + 2]] as const;
    const edge = (corner: number, axis: number): number =>
      componentOf(mesh.attributes.position, corners[corner], axis % 3) -
      componentOf(mesh.attributes.position, corners[0], axis % 3);
    const weight = Math.hypot(
      ...[0, 1, 2].map((axis) => edge(1, axis) * edge(2, axis + 1) - edge(1, axis + 1) * edge(2, axis)),
    );
    area += weight;
    patterned += weight * palette.patternedShare(corners, samples);
  }
  return patterned <= 0.005 * area ? palette : undefined;
}

function draftOf(job: Job, indices: Uint32Array, palette: Palette | undefined): Draft {
  const { mesh, scale, joints } = job;
  const { position, normal, color, skinIndex, skinWeight } = mesh.attributes;
  const count = countOf(position);
  const positions = new Float32Array(3 * count);
  const traits = new Float32Array(TRAITS * count);
  for (let vertex = 0; vertex < count; vertex++) {
    const at = TRAITS * vertex;
    for (let axis = 0; axis < 3; axis++) {
      const own = componentOf(position, vertex, axis);
      let pivot = 0;
      for (let slot = 0; joints.length > 0 && slot < 4; slot++)
        pivot +=
          componentOf(skinWeight, vertex, slot) *
          (joints[3 * componentOf(skinIndex, vertex, slot) + axis] ?? 0);
      // Each morph counts by a share of its own, so that opposite targets do not cancel.
      for (const [order, morph] of (mesh.morphs.position ?? []).entries())
        pivot +=
          (1 + ((order * 1.618) % 1)) *
          (componentOf(morph, vertex, axis) - (job.morphsAreRelative ? 0 : own));

      positions[3 * vertex + axis] = scale * own;
      traits[at + NORMAL + axis] = normal ? componentOf(normal, vertex, axis) : 0;
      traits[at + COLOR + axis] =
        palette?.channelOf(vertex, axis) ??
        (color ? Math.sqrt(Math.abs(componentOf(color, vertex, axis))) : 0);
      traits[at + PIVOT + axis] = scale * pivot;
      if (job.uv && !palette && axis < 2)
        traits[at + UV + axis] = componentOf(mesh.attributes[job.uv], vertex, axis);
    }
  }
  return {
    indices: mesh.groups.map(({ start, count }) => indices.slice(start, start + count)),
    positions,
    traits,
  };
}

function toLinear(encoded: number): number {
  const share = Math.min(Math.max(encoded, 0), 1);
  return share < 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

/** Marks the vertices on the edges of the mesh's box. Closed tiles meet along those, and a gap opens if one gives way. */
function boxEdgesOf({ positions }: Draft, extent: number): Uint8Array {
  const ends = [0, 1, 2].map((axis) => {
    const along = positions.filter((_, at) => at % 3 === axis);
    return [along.reduce((a, b) => Math.min(a, b)), along.reduce((a, b) => Math.max(a, b))];
  });
  return Uint8Array.from({ length: positions.length / 3 }, (_, vertex) =>
    ends.filter((pair, axis) =>
      pair.some((end) => Math.abs(positions[3 * vertex + axis] - end) < 1e-3 * extent),
    ).length > 1
      ? 1
      : 0,
  );
}

/** Builds the LODs of one mesh. */
class Simplifier {
  readonly #job: Job;
  readonly #palette: Palette | undefined;
  readonly #full: Draft;
  readonly #extent: number;
  readonly #locks: Uint8Array;
  /** A texture's UVs must be neither moved nor dragged across a seam. Any other mesh's vertices may move. */
  readonly #movesVertices: boolean;

  constructor(job: Job) {
    const indices = weldedIndices(job.mesh);
    this.#job = job;
    this.#palette = paletteOf(job, indices);
    this.#full = draftOf(job, indices, this.#palette);
    this.#extent = MeshoptSimplifier.getScale(this.#full.positions, 3);
    const folds = foldsOf(this.#full.positions, indices);
    this.#locks = job.isFigure
      ? folds
      : boxEdgesOf(this.#full, this.#extent).map((lock, vertex) => lock | folds[vertex]);
    this.#movesVertices = (!job.uv || !!this.#palette) && job.morphsAreRelative;
  }

  /** Returns each LOD that is markedly lighter than the last. Needing no texture counts as lighter. */
  chain(): Lod[] {
    const trianglesOf = ({ indices }: Draft): number =>
      indices.reduce((sum, group) => sum + group.length / 3, 0);
    const lods: Lod[] = [];
    if (!(this.#extent > 0 && this.#extent < Infinity)) return lods;
    // A LOD starts from the last but one, which is far lighter than the full mesh and adds little to its error.
    const drafts = [structuredClone(this.#full), structuredClone(this.#full)];
    let last = trianglesOf(this.#full);
    let step = Math.floor(Math.log(this.#extent / 256 / FIRST_CELL) / Math.log(STRIDE));
    if (this.#palette)
      lods.push(
        this.#lodOf(
          this.#full,
          Math.min(FIRST_CELL / 4, FIRST_CELL * STRIDE ** (step - 1)) / this.#job.scale,
        ),
      );
    for (; last > LEAST_TRIANGLES && FIRST_CELL * STRIDE ** step < 2 * this.#extent; step++) {
      const draft = drafts[step & 1];
      this.#coarsen(draft, FIRST_CELL * STRIDE ** step);
      const triangles = trianglesOf(draft);
      if (triangles === 0) break;
      if (3 * triangles > 2 * last) continue;
      lods.push(this.#lodOf(draft, (FIRST_CELL * STRIDE ** step) / this.#job.scale));
      last = triangles;
    }
    return lods;
  }

  #coarsen(draft: Draft, cell: number): void {
    const { isFigure, isMatte, mesh } = this.#job;
    const moves = this.#movesVertices;
    const thrice = (weight: number): number[] => [weight, weight, weight];
    const weights = [
      ...thrice(moves && isMatte ? 0.06 : 0.3),
      ...thrice(moves ? 0.45 : 1.5),
      ...thrice(1.5 / Math.max(this.#extent, 1)),
      2,
      2,
    ];
    // An open edge may meet another mesh or another material, and a crack would show between them.
    const flags: Flags[] = [
      'Sparse',
      'ErrorAbsolute',
      isFigure && mesh.groups.length === 1 ? 'Prune' : 'LockBorder',
    ];
    draft.indices = draft.indices.map((indices) => {
      if (indices.length === 0) return indices;
      const given = [
        indices,
        draft.positions,
        3,
        draft.traits,
        TRAITS,
        weights,
        this.#locks,
        0,
        cell / 4,
      ] as const;
      return moves
        ? indices.subarray(0, MeshoptSimplifier.simplifyWithUpdate(...given, [...flags, 'Permissive'])[0])
        : MeshoptSimplifier.simplifyWithAttributes(...given, flags)[0];
    });
  }

  /** Gives a draft vertices of its own, with every attribute and morph of the full mesh. */
  #lodOf(draft: Draft, cell: number): Lod {
    const { mesh, scale } = this.#job;
    const vertices: number[] = [];
    const index: number[] = [];
    const places = new Int32Array(draft.positions.length / 3).fill(-1);
    const groups = draft.indices.map((indices, order) => {
      const start = index.length;
      for (const vertex of indices) {
        if (places[vertex] < 0) places[vertex] = vertices.push(vertex) - 1;
        index.push(places[vertex]);
      }
      return { ...mesh.groups[order], start, count: indices.length };
    });

    const attributes: Record<string, Stream> = {};
    for (const [name, stream] of Object.entries(mesh.attributes)) attributes[name] = gather(stream, vertices);
    const drafted = (
      array: Float32Array,
      stride: number,
      offset: number,
      change = (value: number) => value,
    ): Stream => {
      const stream = gather({ array, itemSize: 3, stride, offset, normalized: false }, vertices);
      return { ...stream, array: Float32Array.from(stream.array, change) };
    };
    if (this.#movesVertices) {
      attributes.position = drafted(draft.positions, 3, 0, (value) => value / scale);
      if (attributes.normal) attributes.normal = drafted(draft.traits, TRAITS, NORMAL);
    }
    if (this.#palette) attributes.color = drafted(draft.traits, TRAITS, COLOR, toLinear);
    const morphs = Object.entries(mesh.morphs).map(([name, targets]) => [
      name,
      targets.map((target) => gather(target, vertices)),
    ]);
    const Indices = vertices.length < 65535 ? Uint16Array : Uint32Array;
    return {
      cell,
      isBaked: !!this.#palette,
      index: new Indices(index),
      groups,
      attributes,
      morphs: Object.fromEntries(morphs),
    };
  }
}

export async function buildChain(job: Job): Promise<Lod[]> {
  await MeshoptSimplifier.ready;
  return new Simplifier(job).chain();
}
