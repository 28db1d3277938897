import { type BufferGeometry, Material, type Mesh, type WebGLRenderer } from 'three';
import type { Settings } from './index.js';

interface Baked {
  material: Material;
  isCompiled: boolean;
  usedAt: number;
}

/** It inherits all else from the game's material, and so follows every change to that. */
function withoutMap(games: Material): Material {
  const { id, uuid } = new Material();
  const own = (value: unknown): PropertyDescriptor => ({ value, writable: true });
  // three.js writes these two while it draws.
  const shared = (key: 'side' | 'version'): PropertyDescriptor => ({
    get: () => games[key],
    set: (value) => Object.assign(games, { [key]: value }),
  });
  return Object.create(games, {
    id: own(id),
    uuid: own(uuid),
    map: own(null),
    vertexColors: own(true),
    _listeners: own(undefined),
    side: shared('side'),
    version: shared('version'),
  });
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
    // Without the extension, a shader compiles when it is first drawn whatever is done.
    const isCompiled = !this.#renderer.extensions.has('KHR_parallel_shader_compile');
    const baked = { material: withoutMap(games), isCompiled, usedAt: 0 };
    this.#baked.set(games, baked);
    if (isCompiled) return baked;
    // It is a copy. As a prototype, the mesh would get a hidden class of its own, which slows all code that reads meshes.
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
