import type { Camera, InstancedMesh, Mesh, Object3D, Scene, Texture } from 'three';
import type { Screen } from '../planner/types.js';
import { Shape } from './shape.js';

/** Tells whether a picture may have changed, by noting all that three.js keeps about a scene and comparing. */
export class ChangeDetector {
  /** Something has changed since the last frame that was drawn. */
  hasMoved = true;

  readonly #noted: unknown[] = [];
  readonly #seen = new Set<object>();
  #count = 0;
  #differs = false;
  #round = 0;

  /** The scene's world matrices must be up to date. */
  look(scene: Scene, camera: Camera, screen: Screen): boolean {
    const before = this.#count;
    this.#count = 0;
    this.#differs = false;
    this.#round--;
    this.#seen.clear();
    camera.updateWorldMatrix(true, false);
    this.#noteAll([
      camera.matrixWorld,
      camera.projectionMatrix,
      camera.layers.mask,
      ...Object.values(screen),
    ]);
    this.#noteAll([
      scene.background,
      scene.environment,
      scene.environmentIntensity,
      ...Object.values(scene.fog ?? {}),
    ]);
    scene.traverseVisible((object) => this.#noteObject(object));
    this.#noted.length = this.#count;
    return this.#differs || this.#count !== before;
  }

  #noteObject(object: Object3D): void {
    this.#note(object.id);
    this.#note(object.matrixWorld);
    this.#note(object.layers.mask);
    if ('isLight' in object) this.#noteAll(Object.values(object));
    const { geometry, material, morphTargetInfluences, instanceMatrix, instanceColor, count } =
      object as Mesh & InstancedMesh;
    if (!geometry) return;

    const shape = Shape.of(geometry);
    shape.watch(this.#round);
    this.#noteAll([
      geometry.id,
      shape.version,
      geometry.drawRange.start,
      geometry.drawRange.count,
      object.castShadow,
      object.receiveShadow,
    ]);
    this.#noteAll([morphTargetInfluences, instanceMatrix?.version, instanceColor?.version, count]);
    // A batched mesh keeps its instances in textures, and in a list of its own.
    if ('isBatchedMesh' in object)
      this.#noteAll(
        Object.values(object).filter((value) => value?.isTexture || Array.isArray(value)),
        2,
      );
    for (const each of [material].flat().filter(Boolean)) {
      this.#note(each.uuid);
      if (this.#seen.has(each)) continue;
      this.#seen.add(each);
      // three.js itself raises the version, on each frame that draws a transparent material's two sides.
      const {
        version: _,
        uniforms = {},
        ...values
      } = each as typeof each & { uniforms?: Record<string, { value: unknown }> };
      this.#noteAll(Object.values(values));
      this.#noteAll(
        Object.values(uniforms).map((uniform) => uniform.value),
        2,
      );
    }
  }

  #noteAll(values: Iterable<unknown>, depth = 0): void {
    for (const value of values) this.#note(value, depth);
  }

  /** It looks into plain objects, such as a uniform's structs, down to `depth`. */
  #note(value: unknown, depth = 0): void {
    if (typeof value !== 'object' || value === null) {
      this.#differs ||= !Object.is(this.#noted[this.#count], value);
      this.#noted[this.#count++] = value;
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      this.#noteAll(value as unknown[], depth);
    } else if (value.constructor === Object) {
      if (depth > 0) this.#noteAll(Object.values(value), depth - 1);
    } else if ('isTexture' in value) {
      const { id, version, offset, repeat, rotation } = value as Texture;
      this.#noteAll([id, version, offset, repeat, rotation]);
    } else if ('elements' in value) {
      this.#note(value.elements);
    } else if ('toArray' in value && !('isObject3D' in value)) {
      this.#note((value.toArray as () => unknown[])());
    }
  }
}
