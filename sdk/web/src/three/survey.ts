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

/** Every mesh counts as resized once in this many rounds, so that nothing about it goes unnoticed for good. */
export const TURN_ROUNDS = 64;
/** A scene with more meshes is walked less often, down to every fourth frame. */
const MESHES_IN_A_FRAME = 256;

/** Returns the square of how far a coordinate lies outside a box along one axis. */
function gapSquared(boxes: Float64Array, at: number, coordinate: number): number {
  const gap = Math.abs(coordinate - boxes[at]) - boxes[at + 3];
  return gap <= 0 ? 0 : gap * gap;
}

function doubled(boxes: Float64Array): Float64Array<ArrayBuffer> {
  const larger = new Float64Array(2 * boxes.length);
  larger.set(boxes);
  return larger;
}

function expand({ min, max }: Box3, boxes: Float64Array, at: number): void {
  if (boxes[at] - boxes[at + 3] < min.x) min.x = boxes[at] - boxes[at + 3];
  if (boxes[at + 1] - boxes[at + 4] < min.y) min.y = boxes[at + 1] - boxes[at + 4];
  if (boxes[at + 2] - boxes[at + 5] < min.z) min.z = boxes[at + 2] - boxes[at + 5];
  if (boxes[at] + boxes[at + 3] > max.x) max.x = boxes[at] + boxes[at + 3];
  if (boxes[at + 1] + boxes[at + 4] > max.y) max.y = boxes[at + 1] + boxes[at + 4];
  if (boxes[at + 2] + boxes[at + 5] > max.z) max.z = boxes[at + 2] + boxes[at + 5];
}

/** Walks a scene, and so follows whatever has come, gone or moved. A mesh that it has yet to find is drawn in full. */
export class Survey {
  /** It has every visible mesh. */
  readonly items: Item[] = [];
  /** Each item has six in a row, which are its box's centre and half sides. They lie together to be read fast. */
  boxes = new Float64Array(6 * 256);
  /** It has those that are new, or whose size on screen has changed. Most frames need to look at no others. */
  readonly resized: Item[] = [];
  /** It has the directional lights that cast a shadow. */
  readonly suns: DirectionalLight[] = [];
  hasExemptSun = false;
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
  /** It counts the walks. */
  round = 0;

  readonly #known = new WeakMap<Mesh, Item>();
  readonly #size = new Vector3();
  #count = 0;
  #scene: Scene | undefined;
  #framesToWait = 0;
  readonly #walkedFrom = new Vector3();

  /** The scene's world matrices must be up to date. A camera that has gone further than `stride` brings a walk on. */
  take(scene: Scene, camera: Camera, stride: number): void {
    if (camera.matrixWorldAutoUpdate) camera.updateWorldMatrix(true, false);
    const projection = camera.projectionMatrix.elements;
    this.camera = camera;
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.ahead.setFromMatrixColumn(camera.matrixWorld, 2).normalize().negate();
    this.isPerspective = projection[11] !== 0;
    // A camera has no projection while its canvas has no height.
    if (Number.isFinite(2 / projection[5]))
      this.viewHeight = MathUtils.clamp(Math.abs(2 / projection[5]), 1e-3, this.isPerspective ? 1e2 : 1e8);

    this.resized.length = 0;
    if (--this.#framesToWait > 0 && this.eye.distanceTo(this.#walkedFrom) < stride && scene === this.#scene)
      return;
    this.#walk(scene);
    this.#framesToWait = Math.min(this.items.length / MESHES_IN_A_FRAME, 4);
  }

  /** Makes the next survey walk the scene, and take every mesh for new. */
  forget(): void {
    this.round++;
    this.#framesToWait = 0;
  }

  #walk(scene: Scene): void {
    this.round++;
    this.#scene = scene;
    this.#walkedFrom.copy(this.eye);
    this.#count = this.suns.length = 0;
    this.hasLooseCasters = this.hasExemptSun = false;
    this.casters.makeEmpty();
    this.receivers.makeEmpty();
    this.#visit(scene, false);
    this.items.length = this.#count;

    const radius = MathUtils.clamp(this.casters.getSize(this.#size).length() / 2, 1e-3, 1e8);
    if (!this.casters.isEmpty() && (radius > this.sceneRadius || radius < 0.8 * this.sceneRadius))
      this.sceneRadius = 1.04 * radius;
  }

  #visit(object: Object3D, isUnderExempt: boolean): void {
    if (!object.visible) return;
    const exempt = isUnderExempt || isExempt(object);
    if ((object as Mesh).isMesh) this.#add(object as Mesh, exempt);
    else if (object.castShadow) this.#addCaster(object, exempt);
    const { children } = object;
    for (let index = 0; index < children.length; index++) this.#visit(children[index], exempt);
  }

  #addCaster(object: Object3D, exempt: boolean): void {
    this.hasLooseCasters ||= 'geometry' in object;
    if (!(object as DirectionalLight).isDirectionalLight) return;
    this.suns.push(object as DirectionalLight);
    this.hasExemptSun ||= exempt;
  }

  #depthOf(at: number): number {
    let depth = 0;
    for (let axis = 0; axis < 3; axis++) {
      const ahead = this.ahead.getComponent(axis);
      depth +=
        (this.boxes[at + axis] - this.eye.getComponent(axis)) * ahead -
        this.boxes[at + 3 + axis] * Math.abs(ahead);
    }
    return depth;
  }

  #add(mesh: Mesh, exempt: boolean): void {
    const index = this.#count;
    const at = 6 * index;
    if (at === this.boxes.length) this.boxes = doubled(this.boxes);
    const { boxes, eye, round } = this;

    const before = this.items[index];
    let item = before?.mesh === mesh ? before : this.#known.get(mesh);
    if (!item?.isCurrent(round)) {
      item = new Item(mesh, round);
      this.#known.set(mesh, item);
    }
    const scale = item.place(boxes, at);
    const distance = Math.sqrt(
      gapSquared(boxes, at, eye.x) + gapSquared(boxes, at + 1, eye.y) + gapSquared(boxes, at + 2, eye.z),
    );
    if (!(scale > 0 && distance + boxes[at + 3] + boxes[at + 4] + boxes[at + 5] < Infinity)) {
      this.hasLooseCasters ||= mesh.castShadow && scale !== 0;
      return;
    }

    const size = this.isPerspective ? scale / (distance + 1e-3) : scale;
    const hasTurn = (index + round) % TURN_ROUNDS === 0;
    if (
      Math.abs(size - item.size) > 0.05 * size ||
      hasTurn ||
      item.round !== round - 1 ||
      item.isExempt !== exempt
    ) {
      item.size = size;
      item.scale = scale;
      item.distance = distance;
      item.depth = this.#depthOf(at);
      item.isExempt = exempt;
      item.hasTurn = hasTurn;
      this.resized.push(item);
    }
    item.round = round;
    this.items[this.#count++] = item;
    if (mesh.receiveShadow) expand(this.receivers, boxes, at);
    if (mesh.castShadow) {
      expand(this.casters, boxes, at);
      this.hasLooseCasters ||= !mesh.frustumCulled;
    }
  }
}
