import { Box3, Frustum, MathUtils, Matrix4, type Plane, Vector3 } from 'three';
import type { Plan } from '../planner/types.js';
import type { Survey } from './survey.js';

/** The window moves and grows by this many texels, so that a slow pan seldom redraws or reallocates it. */
const BLOCK = 32;
/** The filter and the normal offset reach this far from a point's own texel. */
const FILTER_TEXELS = 6;
const FACES = [
  [0, 1, 3, 2],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 3, 7, 6],
  [0, 2, 6, 4],
  [1, 3, 7, 5],
];

/** It counts whole texels from the world's origin along the light's axes, so shadows hold still as it moves. */
export interface ShadowWindow {
  unitsPerTexel: number;
  left: number;
  bottom: number;
  width: number;
  height: number;
  /** These are in the scene's units, and grow towards the light. */
  nearZ: number;
  farZ: number;
}

function clipped(polygon: Vector3[], plane: Plane): Vector3[] {
  const inside: Vector3[] = [];
  for (let index = 0; index < polygon.length; index++) {
    const from = polygon[index];
    const to = polygon[(index + 1) % polygon.length];
    const fromDepth = plane.distanceToPoint(from);
    const toDepth = plane.distanceToPoint(to);
    if (fromDepth >= 0) inside.push(from);
    if (fromDepth >= 0 !== toDepth >= 0)
      inside.push(from.clone().lerp(to, fromDepth / (fromDepth - toDepth)));
  }
  return inside;
}

/** Returns the bounds, along the light's axes, of the part of a box that the camera sees. */
function visiblePart(box: Box3, { camera, eye }: Survey, toLight: Matrix4): Box3 {
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  // Only the four sides clip, since the depth range may be reversed or endless.
  const sides = new Frustum().setFromProjectionMatrix(toClip).planes.slice(0, 4);
  const { min, max } = box;
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (bits) => new Vector3(bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z),
  );
  const point = new Vector3();
  const visible = new Box3();
  if (box.containsPoint(eye)) visible.expandByPoint(point.copy(eye).applyMatrix4(toLight));
  for (const face of FACES) {
    for (const each of sides.reduce(
      clipped,
      face.map((corner) => corners[corner]),
    ))
      visible.expandByPoint(point.copy(each).applyMatrix4(toLight));
  }
  return visible;
}

/**
 * Returns the part of the plan's square where casters lie over receivers that the camera sees. Where the square
 * is too small for that, it lies round the focus. There must be casters and receivers.
 */
export function fitShadowWindow(
  survey: Survey,
  focusDistance: number,
  plan: Plan,
  toLight: Matrix4,
  seesAll: boolean,
): ShadowWindow {
  const square = plan.shadowSquare;
  const unitsPerTexel = (2 * plan.shadowHalfExtent) / square;
  const receivers = survey.receivers.clone().applyMatrix4(toLight);
  const seen = seesAll ? receivers : visiblePart(survey.receivers, survey, toLight);
  const casters = survey.casters.clone().applyMatrix4(toLight);
  // A perspective camera has no use for the shadows behind it.
  const reach = survey.isPerspective ? Math.max(focusDistance, 0.6 * plan.shadowHalfExtent) : focusDistance;
  const focus = survey.eye.clone().addScaledVector(survey.ahead, reach);
  survey.receivers.clampPoint(focus, focus).applyMatrix4(toLight);

  const span = (axis: 'x' | 'y'): [number, number] => {
    const bound = survey.hasLooseCasters ? seen : casters;
    const low = Math.max(seen.min[axis], bound.min[axis]) / unitsPerTexel - FILTER_TEXELS;
    const high = Math.min(seen.max[axis], bound.max[axis]) / unitsPerTexel + FILTER_TEXELS;
    if (!(low < high)) return [0, BLOCK];
    const first = Math.floor(
      MathUtils.clamp(focus[axis] / unitsPerTexel - square / 2, low, Math.max(high - square, low)),
    );
    const length = Math.min(high - first, square);
    // The margin that is left over goes to both sides, so the window can stay while the view drifts.
    const size = Math.min(BLOCK * Math.ceil(length / BLOCK + 0.5), square);
    return [Math.floor(first - (size - length) / 2), size];
  };
  const [left, width] = span('x');
  const [bottom, height] = span('y');

  const depths = receivers.union(casters);
  const margin = plan.shadowHalfExtent * (survey.hasLooseCasters ? 1 : 0.1);
  return {
    unitsPerTexel,
    left,
    bottom,
    width,
    height,
    nearZ: depths.max.z + margin,
    farZ: depths.min.z - margin,
  };
}

/** Tells whether a map that was drawn for one window can stand in for another, but for its margin. */
export function covers(drawn: ShadowWindow, wanted: ShadowWindow): boolean {
  const SLACK = BLOCK / 4;
  return (
    drawn.unitsPerTexel === wanted.unitsPerTexel &&
    drawn.left <= wanted.left + SLACK &&
    drawn.bottom <= wanted.bottom + SLACK &&
    drawn.left + drawn.width >= wanted.left + wanted.width - SLACK &&
    drawn.bottom + drawn.height >= wanted.bottom + wanted.height - SLACK
  );
}
