import {
  Box3,
  type BufferGeometry,
  type InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  type MeshBasicMaterial,
  type SkinnedMesh,
  type Texture,
  Vector3,
} from 'three';
import type { Chain } from './chain.js';
import { Shape } from './shape.js';

const box = new Box3();
const part = new Box3();
const matrix = new Matrix4();
const vector = new Vector3();

const { abs } = Math;

function gapSquared(offset: number, half: number): number {
  const gap = abs(offset) - half;
  return gap > 0 ? gap * gap : 0;
}

/** Holds what the adapter knows of one mesh, for as long as that keeps its geometry and its material. */
export class Item {
  readonly mesh: Mesh;
  readonly geometry: BufferGeometry;
  readonly shape: Shape;
  readonly material: Material | Material[];
  readonly materials: Material[];
  isExempt = false;
  /** This survey was the last to find it. */
  round = -1;

  // Its box in the world has this centre and these half sides.
  x = 0.5;
  y = 0.5;
  z = 0.5;
  halfX = 0.5;
  halfY = 0.5;
  halfZ = 0.5;
  /** It runs from the eye to the nearest point of the box. */
  distance = 0.5;
  /** One of the geometry's units spans at most this many of the scene's. */
  scale = 0.5;
  /** It follows its size on screen, in the steps by which a survey notes a change in that. */
  size = -0.5;

  // MeshLods keeps these. The chain is null for a mesh that cannot be simplified.
  chain: Chain | null | undefined = undefined;
  lod = -1;
  lodGeometry: BufferGeometry | undefined = undefined;
  lodMaterial: Material | undefined = undefined;
  /** TextureShrinker keeps this. One of the geometry's units has covered up to this many heights of the canvas. */
  magnification = -0.5;

  readonly #wasDynamic: boolean;
  readonly #map: Texture | null | undefined;
  readonly #instanced: InstancedMesh | undefined;
  /** It has the centre and the half sides of the mesh's own box, and then the scale of its instances or its skin. */
  readonly #local = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  #measuredAt = -1;

  constructor(mesh: Mesh, round: number) {
    this.mesh = mesh;
    this.geometry = mesh.geometry;
    this.shape = Shape.of(mesh.geometry);
    this.shape.watch(round);
    this.#wasDynamic = this.shape.isDynamic;
    this.materials = [mesh.material].flat().filter(Boolean);
    this.material = mesh.material;
    this.#map = (mesh.material as MeshBasicMaterial).map;
    this.#instanced = (mesh as InstancedMesh).isInstancedMesh ? (mesh as InstancedMesh) : undefined;
  }

  /** Tells whether it still stands for its mesh. */
  isCurrent(round: number): boolean {
    const { geometry, material } = this.mesh;
    this.shape.watch(round);
    return (
      geometry === this.geometry &&
      this.shape.isDynamic === this.#wasDynamic &&
      material === this.material &&
      (material as MeshBasicMaterial).map === this.#map
    );
  }

  /** Follows the mesh to where it is now. Returns false if it has no bounds. */
  place(eye: Vector3): boolean {
    const instanced = this.#instanced;
    const version =
      this.shape.version + (instanced ? instanced.instanceMatrix.version + instanced.count / 2 ** 24 : 0);
    if (version !== this.#measuredAt) this.#measure();
    this.#measuredAt = version;

    const m = this.mesh.matrixWorld.elements;
    const local = this.#local;
    const x = m[0] * local[0] + m[4] * local[1] + m[8] * local[2] + m[12];
    const y = m[1] * local[0] + m[5] * local[1] + m[9] * local[2] + m[13];
    const z = m[2] * local[0] + m[6] * local[1] + m[10] * local[2] + m[14];
    const halfX = abs(m[0]) * local[3] + abs(m[4]) * local[4] + abs(m[8]) * local[5];
    const halfY = abs(m[1]) * local[3] + abs(m[5]) * local[4] + abs(m[9]) * local[5];
    const halfZ = abs(m[2]) * local[3] + abs(m[6]) * local[4] + abs(m[10]) * local[5];
    this.x = x;
    this.y = y;
    this.z = z;
    this.halfX = halfX;
    this.halfY = halfY;
    this.halfZ = halfZ;
    this.distance = Math.sqrt(
      gapSquared(eye.x - x, halfX) + gapSquared(eye.y - y, halfY) + gapSquared(eye.z - z, halfZ),
    );
    this.scale = local[6] * this.mesh.matrixWorld.getMaxScaleOnAxis();
    return abs(x + y + z) + halfX + halfY + halfZ < Infinity && this.distance < Infinity && this.scale > 0;
  }

  addTo({ min, max }: Box3): void {
    if (this.x - this.halfX < min.x) min.x = this.x - this.halfX;
    if (this.y - this.halfY < min.y) min.y = this.y - this.halfY;
    if (this.z - this.halfZ < min.z) min.z = this.z - this.halfZ;
    if (this.x + this.halfX > max.x) max.x = this.x + this.halfX;
    if (this.y + this.halfY > max.y) max.y = this.y + this.halfY;
    if (this.z + this.halfZ > max.z) max.z = this.z + this.halfZ;
  }

  #measure(): void {
    const { mesh } = this;
    let localScale = 1;
    box.copy(this.shape.bounds);
    if (this.#instanced) {
      box.makeEmpty();
      localScale = 0;
      for (let index = 0; index < this.#instanced.count; index++) {
        this.#instanced.getMatrixAt(index, matrix);
        const scale = matrix.getMaxScaleOnAxis();
        // A game hides an instance by scaling it to nothing.
        if (scale > 0) box.union(part.copy(this.shape.bounds).applyMatrix4(matrix));
        localScale = Math.max(localScale, scale);
      }
    } else if ('boundingSphere' in mesh) {
      // three.js culls a skinned or a batched mesh by this sphere, which it would otherwise take from a LOD.
      const posed = mesh as SkinnedMesh;
      if (!posed.boundingSphere) posed.computeBoundingSphere();
      posed.boundingSphere?.getBoundingBox(box);
      if (posed.isSkinnedMesh) localScale = skinScaleOf(posed);
    }
    box.getCenter(vector).toArray(this.#local);
    box.getSize(vector).multiplyScalar(0.5).toArray(this.#local, 3);
    this.#local[6] = localScale;
  }
}

/** A skin may scale its mesh, as it does where positions are stored as integers. */
function skinScaleOf({ geometry, skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh): number {
  const joint = geometry.attributes.skinIndex?.getX(0) ?? 0;
  if (!skeleton?.bones[joint]) return 1;
  matrix.multiplyMatrices(bindMatrixInverse, skeleton.bones[joint].matrixWorld);
  return matrix.multiply(skeleton.boneInverses[joint]).multiply(bindMatrix).getMaxScaleOnAxis() || 1;
}
