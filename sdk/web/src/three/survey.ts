import {
  Box3,
  type Camera,
  type DirectionalLight,
  MathUtils,
  type Mesh,
  type Object3D,
  type Scene,
  Vector3,
} from 'three';
import { Item } from './item.js';

/** Something that `userData.viewfit = false` marks is left as the game has it. */
export function isExempt(thing: { userData: Record<string, unknown> }): boolean {
  return thing.userData.viewfit === false;
}

/** Walks a scene once a frame, and so follows whatever has come, gone or moved. */
export class Survey {
  /** It has every visible mesh. */
  readonly items: Item[] = [];
  /** It has those that are new, or whose size on screen has changed. Most frames need to look at no others. */
  readonly resized: Item[] = [];
  /** It has the directional lights that cast a shadow. */
  readonly suns: DirectionalLight[] = [];
  readonly casters = new Box3();
  readonly receivers = new Box3();
  /** Some caster is not held to its bounds, as when a shader places it. */
  hasLooseCasters = false;
  /** It changes in steps, since the size of a shadow's texel follows from it. */
  sceneRadius = 1;

  camera!: Camera;
  readonly eye = new Vector3();
  readonly ahead = new Vector3();
  isPerspective = true;
  /** The camera sees this much from top to bottom. Under perspective it does so one unit ahead. */
  viewHeight = 1;
  /** It counts the surveys. */
  round = 0;

  readonly #known = new WeakMap<Mesh, Item>();
  readonly #size = new Vector3();
  #count = 0;

  /** The scene's world matrices must be up to date. */
  take(scene: Scene, camera: Camera): void {
    if (camera.matrixWorldAutoUpdate) camera.updateWorldMatrix(true, false);
    const projection = camera.projectionMatrix.elements;
    this.camera = camera;
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.ahead.setFromMatrixColumn(camera.matrixWorld, 2).normalize().negate();
    this.isPerspective = projection[11] !== 0;
    // A camera has no projection while its canvas has no height.
    if (Number.isFinite(2 / projection[5]))
      this.viewHeight = MathUtils.clamp(Math.abs(2 / projection[5]), 1e-3, this.isPerspective ? 1e2 : 1e8);

    this.round++;
    this.#count = this.suns.length = this.resized.length = 0;
    this.hasLooseCasters = false;
    this.casters.makeEmpty();
    this.receivers.makeEmpty();
    this.#visit(scene, false);
    this.items.length = this.#count;

    const radius = MathUtils.clamp(this.casters.getSize(this.#size).length() / 2, 1e-3, 1e8);
    if (!this.casters.isEmpty() && (radius > this.sceneRadius || radius < 0.8 * this.sceneRadius))
      this.sceneRadius = 1.04 * radius;
  }

  /** Makes the next survey take every mesh for new. */
  forget(): void {
    this.round++;
  }

  #visit(object: Object3D, isUnderExempt: boolean): void {
    if (!object.visible) return;
    const exempt = isUnderExempt || isExempt(object);
    if ((object as Mesh).isMesh) this.#add(object as Mesh, exempt);
    else if (object.castShadow && (object as DirectionalLight).isDirectionalLight)
      this.suns.push(object as DirectionalLight);
    else if (object.castShadow && 'geometry' in object) this.hasLooseCasters = true;
    const { children } = object;
    for (let index = 0; index < children.length; index++) this.#visit(children[index], exempt);
  }

  #add(mesh: Mesh, exempt: boolean): void {
    let item: Item | undefined = this.items[this.#count];
    if (item?.mesh !== mesh) item = this.#known.get(mesh);
    if (!item?.isCurrent(this.round)) {
      item = new Item(mesh, this.round);
      this.#known.set(mesh, item);
    }
    if (!item.place(this.eye)) {
      this.hasLooseCasters ||= mesh.castShadow;
      return;
    }
    this.items[this.#count++] = item;
    const size = this.isPerspective ? item.scale / (item.distance + 1e-3) : item.scale;
    if (
      Math.abs(size - item.size) > 0.03 * size ||
      item.round !== this.round - 1 ||
      item.isExempt !== exempt
    ) {
      item.size = size;
      item.isExempt = exempt;
      this.resized.push(item);
    }
    item.round = this.round;
    if (mesh.receiveShadow) item.addTo(this.receivers);
    if (mesh.castShadow) {
      item.addTo(this.casters);
      this.hasLooseCasters ||= !mesh.frustumCulled;
    }
  }
}
