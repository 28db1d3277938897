import { type BufferGeometry, Material, type Mesh, type WebGLRenderer } from 'three';
import type { Settings } from './index.js';

// Nothing here inherits from an object of the game's. As a prototype, that would get a hidden class of its own,
// and a few such double the time that three.js takes over every draw.

/** Holds a copy of the game's material that takes its colours from the vertices, and not from the map. */
class Baked {
  readonly material: Material & { _listeners?: unknown };
  isCompiled = false;
  usedAt = 0;

  readonly #games: Material;
  #copied: unknown[] = [];

  constructor(games: Material) {
    this.#games = games;
    // A game's own kind of material may not be made without arguments.
    this.material = Reflect.construct(Material, [], games.constructor);
    this.follow();
  }

  /** Takes over whatever the game has changed. */
  follow(): void {
    const games = this.#games;
    let place = 0;
    let isSame = true;
    for (const key in games) isSame &&= games[key as keyof Material] === this.#copied[place++];
    if (isSame) return;
    this.#copied = Object.values(games);
    const { uuid, _listeners } = this.material;
    Object.assign(this.material, games, { uuid, _listeners, map: null, vertexColors: true });
  }
}

/** Holds the materials of the LODs that have their palette's colours in their vertices. */
export class BakedMaterials {
  readonly #renderer: WebGLRenderer;
  readonly #settings: Settings;
  readonly #onCompiled: () => void;
  readonly #baked = new Map<Material, Baked>();
  readonly #compiling = new Set<Promise<unknown>>();

  constructor(renderer: WebGLRenderer, settings: Settings, onCompiled: () => void) {
    this.#renderer = renderer;
    this.#settings = settings;
    this.#onCompiled = onCompiled;
  }

  get isBusy(): boolean {
    return this.#compiling.size > 0;
  }

  /** Returns nothing until its shader is ready. The mesh and its LOD tell which shader to compile. */
  get(games: Material, mesh: Mesh, geometry: BufferGeometry, now: number): Material | undefined {
    const baked = this.#baked.get(games) ?? this.#compile(games, mesh, geometry);
    baked.usedAt = now;
    return baked.isCompiled ? baked.material : undefined;
  }

  follow(): void {
    for (const baked of this.#baked.values()) baked.follow();
  }

  async compiled(): Promise<void> {
    await Promise.all(this.#compiling);
  }

  /** Frees those that have not been used since this time. */
  sweep(since: number): void {
    for (const [games, baked] of this.#baked) {
      if (baked.usedAt >= since) continue;
      if (baked.isCompiled) baked.material.dispose();
      this.#baked.delete(games);
    }
  }

  #compile(games: Material, mesh: Mesh, geometry: BufferGeometry): Baked {
    const { camera, scene } = this.#settings;
    const baked = new Baked(games);
    this.#baked.set(games, baked);
    // Without the extension, a shader compiles when it is first drawn whatever is done.
    baked.isCompiled = !this.#renderer.extensions.has('KHR_parallel_shader_compile');
    if (baked.isCompiled) return baked;
    const standIn = Object.assign(Object.create(Object.getPrototypeOf(mesh)), mesh, {
      geometry,
      material: baked.material,
      children: [],
    });
    const compiling = this.#renderer.compileAsync(standIn, camera, scene).then(() => {
      this.#compiling.delete(compiling);
      baked.isCompiled = true;
      if (this.#baked.get(games) === baked) this.#onCompiled();
      else baked.material.dispose();
    });
    this.#compiling.add(compiling);
    return baked;
  }
}
