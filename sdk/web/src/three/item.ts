import {
  Box3,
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

/** Holds what the adapter knows of one mesh, for as long as that keeps its geometry and its material. */
export class Item {
  readonly mesh: Mesh;
  readonly shape: Shape;
  readonly materials: Material[];
  isExempt = false;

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

  // MeshLods keeps these. The chain is null for a mesh that cannot be simplified.
  chain: Chain | null | undefined = undefined;
  lod = -1;
  /** The LOD was chosen where the plan allowed this cell, in the geometry's units. */
  lodCell = -0.5;
  /** TextureShrinker keeps this. One of the geometry's units has covered up to this many heights of the canvas. */
  magnification = -0.5;

  readonly #material: Material | Material[];
  readonly #map: Texture | null | undefined;
  readonly #instanced: InstancedMesh | undefined;
  readonly #localCenter = new Vector3();
  readonly #localHalf = new Vector3();
  #localScale = 1;
  #measuredAt = -1;

  constructor(mesh: Mesh, round: number) {
    this.mesh = mesh;
    this.shape = Shape.of(mesh.geometry);
    this.shape.watch(round);
    this.materials = [mesh.material].flat().filter(Boolean);
    this.#material = mesh.material;
    this.#map = (mesh.material as MeshBasicMaterial).map;
    this.#instanced = (mesh as InstancedMesh).isInstancedMesh ? (mesh as InstancedMesh) : undefined;
  }

  /** Tells whether it still stands for its mesh. */
  isCurrent(round: number): boolean {
    const { geometry, material } = this.mesh;
    this.shape.watch(round);
    return (
      geometry === this.shape.geometry &&
      material === this.#material &&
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
    const { x, y, z } = this.#localCenter;
    const half = this.#localHalf;
    const { abs, max, sqrt } = Math;
    this.x = m[0] * x + m[4] * y + m[8] * z + m[12];
    this.y = m[1] * x + m[5] * y + m[9] * z + m[13];
    this.z = m[2] * x + m[6] * y + m[10] * z + m[14];
    this.halfX = abs(m[0]) * half.x + abs(m[4]) * half.y + abs(m[8]) * half.z;
    this.halfY = abs(m[1]) * half.x + abs(m[5]) * half.y + abs(m[9]) * half.z;
    this.halfZ = abs(m[2]) * half.x + abs(m[6]) * half.y + abs(m[10]) * half.z;
    const awayX = max(abs(eye.x - this.x) - this.halfX, 0);
    const awayY = max(abs(eye.y - this.y) - this.halfY, 0);
    const awayZ = max(abs(eye.z - this.z) - this.halfZ, 0);
    this.distance = sqrt(awayX * awayX + awayY * awayY + awayZ * awayZ);
    this.scale = this.#localScale * this.mesh.matrixWorld.getMaxScaleOnAxis();
    return this.distance + this.halfX + this.halfY + this.halfZ < Infinity && this.scale > 0;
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
    box.copy(this.shape.bounds);
    if (this.#instanced) {
      box.makeEmpty();
      this.#localScale = 0;
      for (let index = 0; index < this.#instanced.count; index++) {
        this.#instanced.getMatrixAt(index, matrix);
        const scale = matrix.getMaxScaleOnAxis();
        // A game hides an instance by scaling it to nothing.
        if (scale > 0) box.union(part.copy(this.shape.bounds).applyMatrix4(matrix));
        this.#localScale = Math.max(this.#localScale, scale);
      }
    } else if ('boundingSphere' in mesh) {
      // three.js culls a skinned or a batched mesh by this sphere, which it would otherwise take from a LOD.
      const posed = mesh as SkinnedMesh;
      if (!posed.boundingSphere) posed.computeBoundingSphere();
      posed.boundingSphere?.getBoundingBox(box);
      if (posed.isSkinnedMesh) this.#localScale = skinScaleOf(posed);
    }
    box.getCenter(this.#localCenter);
    this.#localHalf.copy(box.getSize(vector)).multiplyScalar(0.5);
  }
}

/** A skin may scale its mesh, as it does where positions are stored as integers. */
function skinScaleOf({ geometry, skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh): number {
  const joint = geometry.attributes.skinIndex?.getX(0) ?? 0;
  if (!skeleton?.bones[joint]) return 1;
  matrix.multiplyMatrices(bindMatrixInverse, skeleton.bones[joint].matrixWorld);
  return matrix.multiply(skeleton.boneInverses[joint]).multiply(bindMatrix).getMaxScaleOnAxis() || 1;
}
