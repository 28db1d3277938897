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
} from 'three';
import type { Chain } from './chain.js';
import { rowOf, Shape } from './shape.js';

const box = new Box3();
const part = new Box3();
const matrix = new Matrix4();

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
  /** It was last counted as resized because its turn had come. */
  hasTurn = false;

  // A survey notes these three whenever it finds the mesh resized.
  /** It runs from the eye to the nearest point of its box. */
  distance = 0.5;
  /** It runs along the view to the nearest point of its box, and is negative if that is behind the eye. */
  depth = 0.5;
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
  #local: readonly number[] = [];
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

  /** Writes the centre and the half sides of its box in the world, and returns its scale. */
  place(boxes: Float64Array, at: number): number {
    const instanced = this.#instanced;
    const version =
      this.shape.version + (instanced ? instanced.instanceMatrix.version + instanced.count / 2 ** 24 : 0);
    if (version !== this.#measuredAt) this.#measure();
    this.#measuredAt = version;

    const m = this.mesh.matrixWorld.elements;
    const local = this.#local;
    for (let axis = 0; axis < 3; axis++) {
      const byX = m[axis];
      const byY = m[4 + axis];
      const byZ = m[8 + axis];
      boxes[at + axis] = byX * local[0] + byY * local[1] + byZ * local[2] + m[12 + axis];
      boxes[at + 3 + axis] = Math.abs(byX) * local[3] + Math.abs(byY) * local[4] + Math.abs(byZ) * local[5];
    }
    return local[6] * this.mesh.matrixWorld.getMaxScaleOnAxis();
  }

  #measure(): void {
    const { mesh } = this;
    this.#local = this.shape.row;
    if (!('boundingSphere' in mesh)) return;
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
    } else {
      // three.js culls a skinned or a batched mesh by this sphere, which it would otherwise take from a LOD.
      const posed = mesh as SkinnedMesh;
      if (!posed.boundingSphere) posed.computeBoundingSphere();
      posed.boundingSphere?.getBoundingBox(box);
      if (posed.isSkinnedMesh) localScale = skinScaleOf(posed);
    }
    this.#local = rowOf(box, localScale);
  }
}

/** A skin may scale its mesh, as it does where positions are stored as integers. */
function skinScaleOf({ geometry, skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh): number {
  const joint = geometry.attributes.skinIndex?.getX(0) ?? 0;
  if (!skeleton?.bones[joint]) return 1;
  matrix.multiplyMatrices(bindMatrixInverse, skeleton.bones[joint].matrixWorld);
  return matrix.multiply(skeleton.boneInverses[joint]).multiply(bindMatrix).getMaxScaleOnAxis() || 1;
}
