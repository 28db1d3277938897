import type { Mesh } from 'three';
import type { Item } from './item.js';

/** Holds what a mesh has and what it is lent. It is far smaller than an Item, so thousands are read fast. */
interface Loan {
  mesh: Mesh;
  geometry: Mesh['geometry'];
  material: Mesh['material'];
  lodGeometry: Mesh['geometry'];
  lodMaterial: Mesh['material'];
}

/** Lends meshes their LODs for one pass, and takes them back. */
export class LodLoans {
  readonly #loans: Loan[] = [];
  #isLent = false;

  get count(): number {
    return this.#loans.length;
  }

  list(items: readonly Item[]): void {
    let count = 0;
    for (const { mesh, geometry, material, lodGeometry, lodMaterial = material } of items) {
      if (!lodGeometry) continue;
      const last = this.#loans[count];
      const stands =
        last?.mesh === mesh &&
        last.material === material &&
        last.lodGeometry === lodGeometry &&
        last.lodMaterial === lodMaterial;
      if (!stands) this.#loans[count] = { mesh, geometry, material, lodGeometry, lodMaterial };
      count++;
    }
    this.#loans.length = count;
  }

  /** Between its passes, a game may have given a mesh something else. */
  lend(): void {
    this.#isLent = true;
    for (const { mesh, geometry, material, lodGeometry, lodMaterial } of this.#loans) {
      if (mesh.geometry !== geometry) continue;
      mesh.geometry = lodGeometry;
      if (mesh.material === material) mesh.material = lodMaterial;
    }
  }

  /** What the game itself has set in the meantime stays. */
  undo(): void {
    if (!this.#isLent) return;
    this.#isLent = false;
    for (const { mesh, geometry, material, lodGeometry, lodMaterial } of this.#loans) {
      if (mesh.geometry === lodGeometry) mesh.geometry = geometry;
      if (mesh.material === lodMaterial) mesh.material = material;
    }
  }
}
