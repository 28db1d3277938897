import { MathUtils, Vector3 } from 'three';
import type { Survey } from './survey.js';

const SPOTS = [-0.4, 0, 0.4].flatMap((y) => [-0.4, 0, 0.4].map((x) => [x, y] as const));

/**
 * Estimates how far ahead lies what the camera mostly looks at. As in the inspector, that is the median depth
 * under nine spots of the picture. Boxes stand in for triangles, and the spots take turns.
 */
export class FocusFinder {
  /** It changes in steps, since the size of a shadow's texel can follow from it. */
  distance = 10;

  readonly #depths: number[] = [];
  readonly #origin = new Vector3();
  readonly #direction = new Vector3();
  readonly #lastEye = new Vector3(Infinity, 0, 0);
  readonly #lastAhead = new Vector3();

  #frames = 0;

  follow(survey: Survey, given: number | undefined): void {
    const wanted = given ?? this.#estimate(survey);
    if (wanted !== undefined && Math.abs(Math.log(wanted / this.distance)) > 0.05)
      this.distance = MathUtils.clamp(wanted, 1e-2, 1e6);
  }

  #estimate(survey: Survey): number | undefined {
    const isCut =
      survey.eye.distanceTo(this.#lastEye) > this.distance / 4 || survey.ahead.dot(this.#lastAhead) < 0.9;
    this.#lastEye.copy(survey.eye);
    this.#lastAhead.copy(survey.ahead);
    const turn = this.#frames++ % (3 * SPOTS.length);
    for (const [place, [x, y]] of SPOTS.entries()) {
      if (isCut || 3 * place === turn) this.#depths[place] = this.#depthAt(survey, x, y);
    }
    const hits = this.#depths.filter(Number.isFinite).sort((a, b) => a - b);
    return hits[(hits.length - 1) >> 1];
  }

  /** Returns Infinity where the ray hits nothing. From inside a box, as in a room, it hits the far side. */
  #depthAt({ camera, eye, ahead, isPerspective, items, boxes }: Survey, x: number, y: number): number {
    const origin = this.#origin.set(x, y, 0.5).unproject(camera);
    const direction = this.#direction.subVectors(origin, eye);
    // The ray is scaled to advance by one unit of depth.
    const depth = direction.dot(ahead);
    if (isPerspective) direction.divideScalar(depth);
    else direction.copy(ahead);
    origin.addScaledVector(direction, -depth);

    const { abs, min, max } = Math;
    const [perX, perY, perZ] = direction.toArray().map((part) => 1 / (part || 1e-12));
    let nearest = Infinity;
    for (let at = 0; at < 6 * items.length; at += 6) {
      const toX = (boxes[at] - origin.x) * perX;
      const toY = (boxes[at + 1] - origin.y) * perY;
      const toZ = (boxes[at + 2] - origin.z) * perZ;
      const halfX = abs(boxes[at + 3] * perX);
      const halfY = abs(boxes[at + 4] * perY);
      const halfZ = abs(boxes[at + 5] * perZ);
      const enters = max(toX - halfX, toY - halfY, toZ - halfZ);
      const leaves = min(toX + halfX, toY + halfY, toZ + halfZ);
      if (enters <= leaves && leaves > 0) nearest = min(nearest, enters > 0 ? enters : leaves);
    }
    return nearest;
  }
}
