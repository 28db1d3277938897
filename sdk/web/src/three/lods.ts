import type { BufferGeometry, Texture, WebGLRenderer } from 'three';
import type { Run } from '../planner/run.js';
import type { Plan } from '../planner/types.js';
import { BakedMaterials } from './baked-materials.js';
import { Chain } from './chain.js';
import type { Settings } from './index.js';
import type { Item } from './item.js';
import { LodBuilder } from './lod-builder.js';
import { LodLoans } from './lod-loans.js';
import { mapsOf, needsEveryTriangle, onlyColorMapOf, stateOf } from './materials.js';
import type { Survey } from './survey.js';

const LEAST_TRIANGLES = 24;
const SWEEP_MS = 1000;

function canBeSimplified({ mesh, materials, shape }: Item): boolean {
  const { index, attributes } = shape.geometry;
  return (
    attributes.position?.itemSize === 3 &&
    (index ?? attributes.position).count > 3 * LEAST_TRIANGLES &&
    !shape.isDynamic &&
    !('isBatchedMesh' in mesh || 'isInstancedBufferGeometry' in shape.geometry) &&
    materials.length > 0
  );
}

/** Meshes that share a geometry can share its LODs if their textures lie alike. */
function lookOf({ material, materials }: Item): string {
  return (
    onlyColorMapOf(material)?.uuid ?? [Array.isArray(material), materials.flatMap(mapsOf).length > 0].join()
  );
}

/** Lends each mesh the LOD that the planner chooses for it. */
export class MeshLods {
  readonly #run: Run;
  readonly #builder: LodBuilder;
  readonly #materials: BakedMaterials;
  readonly #loans = new LodLoans();
  readonly #chains = new WeakMap<BufferGeometry, Map<string, Chain>>();
  /** These may have buffers on the GPU. */
  readonly #inUse = new Set<Chain>();
  /** Each palette that is baked into those has the state in which that was done. */
  readonly #palettes = new Map<Texture, number>();
  #listedRound = -1;
  /** Every mesh's LOD is chosen again when this changes. */
  #rule = '';
  #sweptAt = 0;
  #isDisposed = false;

  constructor(renderer: WebGLRenderer, settings: Settings, run: Run, onReady: () => void) {
    const chooseAgain = (): void => {
      this.#rule = '';
      onReady();
    };
    this.#run = run;
    this.#builder = new LodBuilder(chooseAgain);
    this.#materials = new BakedMaterials(renderer, settings, chooseAgain);
  }

  /** This many had one in the last frame. */
  get simplified(): number {
    return this.#loans.count;
  }

  get isBusy(): boolean {
    return this.#builder.isBusy || this.#materials.isBusy;
  }

  /** Waits for the LODs that the meshes need, and then for their shaders. */
  async settle(survey: Survey, plan: Plan): Promise<void> {
    for (const ready of [() => this.#builder.built(), () => this.#materials.compiled()]) {
      for (const item of this.#isDisposed ? [] : survey.items) this.#choose(item, plan, performance.now());
      await ready();
    }
  }

  update({ items, resized, round }: Survey, plan: Plan, now: number): void {
    const rule =
      plan.meshCellPerUnit > 0 ? `${plan.meshCellPerUnit.toPrecision(2)} a unit` : `${plan.meshCell}`;
    const sweeps = now - this.#sweptAt > SWEEP_MS;
    const isAll = this.#watchPalettes() || sweeps || rule !== this.#rule;
    this.#rule = rule;
    for (const item of isAll ? items : resized) this.#choose(item, plan, now);
    if (isAll || round !== this.#listedRound) this.#loans.list(items);
    this.#listedRound = round;
    if (sweeps) this.#sweep(now);
  }

  lend(): void {
    this.#materials.follow();
    this.#loans.lend();
  }

  undo(): void {
    this.#loans.undo();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#builder.dispose();
    this.#materials.sweep(Infinity);
    for (const chain of this.#inUse) chain.unload();
    this.#inUse.clear();
  }

  #choose(item: Item, plan: Plan, now: number): void {
    item.lodGeometry = item.lodMaterial = undefined;
    if (item.isExempt || !(plan.meshCell || plan.meshCellPerUnit) || item.materials.some(needsEveryTriangle))
      return;
    if (item.chain === undefined) item.chain = canBeSimplified(item) ? this.#chainFor(item) : null;
    const { chain } = item;
    if (!chain || chain.cells.length === 0) return;
    item.lod = this.#run.chooseLod(chain.cells, item.distance, item.scale, item.lod);
    if (item.lod === 0) return;

    const geometry = chain.geometries[item.lod - 1];
    chain.usedAt = now;
    this.#inUse.add(chain);
    if (chain.palette) {
      const { map, state } = chain.palette;
      if (stateOf(map) !== state) return;
      this.#palettes.set(map, state);
      item.lodMaterial = this.#materials.get(item.materials[0], item.mesh, geometry, now);
      if (!item.lodMaterial) return;
    }
    item.lodGeometry = geometry;
  }

  #chainFor(item: Item): Chain {
    const byLook = this.#chains.get(item.geometry) ?? new Map<string, Chain>();
    const look = lookOf(item);
    let chain = byLook.get(look);
    if (!chain) {
      chain = new Chain(item.geometry);
      this.#chains.set(item.geometry, byLook.set(look, chain));
      this.#builder.add(chain, item);
    }
    return chain;
  }

  /** Returns true if the game has changed one. */
  #watchPalettes(): boolean {
    for (const [map, state] of this.#palettes) {
      if (stateOf(map) === state) continue;
      this.#palettes.clear();
      return true;
    }
    return false;
  }

  #sweep(now: number): void {
    const since = now - this.#run.tunable('graceMs');
    this.#sweptAt = now;
    this.#materials.sweep(since);
    for (const chain of this.#inUse) {
      if (chain.usedAt >= since) continue;
      chain.unload();
      this.#inUse.delete(chain);
    }
    const baked = new Set(Array.from(this.#inUse, (chain) => chain.palette?.map));
    for (const map of this.#palettes.keys()) if (!baked.has(map)) this.#palettes.delete(map);
  }
}
