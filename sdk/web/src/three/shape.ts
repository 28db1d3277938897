import {
  Box3,
  type BufferAttribute,
  type BufferGeometry,
  type InterleavedBufferAttribute,
  Sphere,
  Vector3,
} from 'three';

export type Attribute = BufferAttribute | InterleavedBufferAttribute;

const shapes = new WeakMap<BufferGeometry, Shape>();

/** Returns a box's centre and half sides, and then a scale. */
export function rowOf(box: Box3, scale: number): number[] {
  return [...box.getCenter(new Vector3()), ...box.getSize(new Vector3()).multiplyScalar(0.5), scale];
}

/** Holds what is known of one geometry, which many meshes may share. */
export class Shape {
  readonly geometry: BufferGeometry;
  readonly bounds = new Box3();
  /** It is the `rowOf()` the bounds. */
  row: number[];
  /** The game has changed its vertices since it was first seen, or draws only some, so nothing built from them would last. */
  isDynamic = false;
  /** It changes whenever the vertices do. */
  version = 0;

  #attributes: (Attribute | null)[] = [];
  #buffers: { version: number }[] = [];
  #position: Attribute | undefined;
  #sum = 0;
  #round = 0;

  static of(geometry: BufferGeometry): Shape {
    let shape = shapes.get(geometry);
    if (!shape) {
      shape = new Shape(geometry);
      shapes.set(geometry, shape);
    }
    return shape;
  }

  private constructor(geometry: BufferGeometry) {
    this.geometry = geometry;
    this.#list();
    // A box left on the geometry would go stale unnoticed, and raycasts would then miss.
    const { boundingBox } = geometry;
    if (!boundingBox && this.#position?.array) geometry.computeBoundingBox();
    this.bounds.copy(geometry.boundingBox ?? this.bounds);
    geometry.boundingBox = boundingBox;
    this.row = rowOf(this.bounds, 1);
  }

  /** Looks for changes, once in each round of a survey. */
  watch(round: number): void {
    if (round === this.#round) return;
    this.#round = round;
    const { geometry } = this;
    let sum = 0;
    for (let index = 0; index < this.#buffers.length; index++) sum += this.#buffers[index].version;
    // An attribute is seldom replaced alone, and to look costs more, so each geometry has its turn for that.
    const isReplaced =
      geometry.attributes.position !== this.#position ||
      (!this.isDynamic && (geometry.drawRange.count !== Infinity || geometry.drawRange.start !== 0)) ||
      geometry.index !== this.#attributes[0] ||
      ((round + geometry.id) % 16 === 0 && !this.#hasSameAttributes());
    if (sum === this.#sum && !isReplaced) return;

    this.isDynamic = true;
    this.version++;
    this.#list();
    // A game must keep the sphere right for culling, so that stands in for the box.
    if (!geometry.boundingSphere && this.#position) geometry.computeBoundingSphere();
    (geometry.boundingSphere ?? new Sphere()).getBoundingBox(this.bounds);
    this.row = rowOf(this.bounds, 1);
  }

  #hasSameAttributes(): boolean {
    let place = 0;
    for (const name in this.geometry.attributes) {
      if (this.geometry.attributes[name] !== this.#attributes[++place]) return false;
    }
    return place === this.#attributes.length - 1;
  }

  #list(): void {
    const { index, attributes } = this.geometry;
    this.#position = attributes.position;
    this.#attributes = [index, ...Object.values(attributes)];
    this.#buffers = this.#attributes.flatMap((each) => (each ? ['data' in each ? each.data : each] : []));
    this.#sum = this.#buffers.reduce((sum, buffer) => sum + buffer.version, 0);
  }
}
