import type { BufferGeometry, MeshBasicMaterial } from 'three';
import type { Run } from '../planner/run.js';
import type { Plan } from '../planner/types.js';
import { Chain } from './chain.js';
import type { Item } from './item.js';
import { LodBuilder } from './lod-builder.js';
import { mapsOf, needsEveryTriangle } from './materials.js';
import type { Survey } from './survey.js';

const LEAST_TRIANGLES = 24;

function canBeSimplified({ mesh, materials, shape: { geometry } }: Item): boolean {
  const { index, attributes, drawRange } = geometry;
  return (
    attributes.position?.itemSize === 3 &&
    (index ?? attributes.position).count > 3 * LEAST_TRIANGLES &&
    drawRange.start === 0 &&
    drawRange.count === Infinity &&
    !('isBatchedMesh' in mesh || 'isInstancedBufferGeometry' in geometry) &&
    materials.length > 0 &&
    !materials.some(needsEveryTriangle)
  );
}

/** Meshes that share a geometry can share its LODs if their textures lie alike. */
function lookOf({ mesh, materials }: Item): string {
  const maps = materials.flatMap(mapsOf).length;
  const { map, transparent, alphaTest } = materials[0] as MeshBasicMaterial;
  return [
    Array.isArray(mesh.material),
    maps === 1 && map ? [map.source.uuid, transparent, alphaTest] : maps > 0,
  ].join();
}

/** Lends each mesh the LOD that the planner chooses for it. */
export class MeshLods {
  /** This many had one in the last frame. */
  simplified = 0;

  readonly #run: Run;
  readonly #builder: LodBuilder;
  readonly #chains = new WeakMap<BufferGeometry, Map<string, Chain>>();
  /** These may have buffers on the GPU. */
  readonly #listed = new Set<Chain>();
  readonly #lent: Item[] = [];
  #sweptAt = 0;

  constructor(run: Run, onBuilt: () => void) {
    this.#run = run;
    this.#builder = new LodBuilder(onBuilt);
  }

  /** Starts to build what the meshes lack. */
  request({ items }: Survey, plan: Plan): void {
    if (!plan.meshCell && !plan.meshCellPerUnit) return;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (item.chain === undefined && !item.isExempt)
        item.chain = canBeSimplified(item) ? this.#chainFor(item) : null;
    }
  }

  built(): Promise<void> {
    return this.#builder.built();
  }

  apply(survey: Survey, plan: Plan, now: number): void {
    this.request(survey, plan);
    const { items } = survey;
    const perUnit = plan.meshCellPerUnit;
    const fixed = perUnit > 0 ? 0 : (plan.meshCell ?? 0);
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const { chain } = item;
      if (!chain || chain.cells.length === 0 || item.isExempt || item.shape.isDynamic) continue;
      // The planner is asked again only once the mesh's size on screen has changed.
      const cell = (fixed + perUnit * item.distance) / item.scale;
      if (Math.abs(cell - item.lodCell) > 0.02 * cell) {
        item.lod = this.#run.chooseLod(chain.cells, item.distance, item.scale, item.lod);
        item.lodCell = cell;
      }
      if (item.lod > 0 && item.shape.geometry.drawRange.count === Infinity) this.#lend(item, chain, now);
    }
    this.simplified = this.#lent.length;
    if (now - this.#sweptAt > 1000) this.#sweep(now);
  }

  undo(): void {
    const lent = this.#lent;
    for (let index = 0; index < lent.length; index++) {
      const { mesh, shape, chain, lod } = lent[index];
      if (mesh.geometry === chain?.geometries[lod - 1]) mesh.geometry = shape.geometry;
    }
    lent.length = 0;
  }

  dispose(): void {
    this.#builder.dispose();
    for (const chain of this.#listed) chain.unload();
    this.#listed.clear();
  }

  #lend(item: Item, chain: Chain, now: number): void {
    item.mesh.geometry = chain.geometries[item.lod - 1];
    this.#lent.push(item);
    chain.usedAt = now;
    if (!chain.isListed) this.#listed.add(chain);
    chain.isListed = true;
  }

  #chainFor(item: Item): Chain {
    const { geometry } = item.shape;
    const byLook = this.#chains.get(geometry) ?? new Map<string, Chain>();
    const look = lookOf(item);
    let chain = byLook.get(look);
    if (!chain) {
      chain = new Chain(geometry);
      this.#chains.set(geometry, byLook.set(look, chain));
      this.#builder.add(chain, item);
    }
    return chain;
  }

  #sweep(now: number): void {
    const graceMs = this.#run.tunable('graceMs');
    this.#sweptAt = now;
    for (const chain of this.#listed) {
      if (now - chain.usedAt <= graceMs) continue;
      chain.unload();
      chain.isListed = false;
      this.#listed.delete(chain);
    }
  }
}
