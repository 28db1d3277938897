import { type DirectionalLight, Matrix4, Vector3, type WebGLRenderer } from 'three';
import type { Run } from '../planner/run.js';
import type { Plan, Size } from '../planner/types.js';
import type { Overrides } from './overrides.js';
import { covers, fitShadowWindow, type ShadowWindow } from './shadow-window.js';
import type { Survey } from './survey.js';

type Shadow = DirectionalLight['shadow'];

function release(shadow: Shadow): void {
  shadow.map?.depthTexture?.dispose();
  shadow.dispose();
  shadow.map = shadow.mapPass = null;
}

/**
 * Gives the sun a shadow of the plan's size, window and rate. It stands in for the game's own, which stays as it
 * was. Shadows that the game redraws by hand, or shares among several suns as cascades do, are left alone.
 */
export class ShadowFitter {
  /** The last frame's map had this size. */
  size: Size = { width: 0, height: 0 };
  /** The scene is also seen through other cameras, as in a mirror, so the window cannot keep to the view. */
  isMirrored = false;
  /** The last frame's map shows an earlier moment. */
  isBehind = false;

  readonly #renderer: WebGLRenderer;
  readonly #run: Run;
  readonly #toLight = new Matrix4();
  readonly #position = new Vector3();
  readonly #direction = new Vector3();
  #sun: DirectionalLight | undefined;
  #shadow: Shadow | undefined;
  #games: Shadow | undefined;
  #type: number | undefined;
  #passes = 0;
  #drawn: (ShadowWindow & { direction: Vector3 }) | undefined;

  constructor(renderer: WebGLRenderer, run: Run) {
    this.#renderer = renderer;
    this.#run = run;
  }

  apply(survey: Survey, focusDistance: number, plan: Plan, hasMoved: boolean, overrides: Overrides): void {
    const sun = this.#sunOf(survey);
    // A game with several passes may show other objects in each, so each needs a map of its own.
    const hadPasses = this.#passes > 1;
    const { type } = this.#renderer.shadowMap;
    this.#passes = 0;
    if (sun !== this.#sun || type !== this.#type) this.dispose();
    this.#type = type;
    if (!sun) return;
    const games = sun.shadow;
    if (!this.#shadow) release(games);
    this.#sun = sun;
    this.#games = games;
    this.#shadow ??= games.clone();
    const shadow = this.#shadow;

    // These are the axes that three.js will give the shadow's camera.
    this.#position.setFromMatrixPosition(sun.matrixWorld);
    this.#toLight.lookAt(
      this.#position,
      this.#direction.setFromMatrixPosition(sun.target.matrixWorld),
      games.camera.up,
    );
    this.#direction.setFromMatrixColumn(this.#toLight, 2);
    this.#toLight.transpose();

    const wanted = fitShadowWindow(survey, focusDistance, plan, this.#toLight, this.isMirrored);
    const drawn = this.#drawn;
    const isValid =
      drawn &&
      !hadPasses &&
      !shadow.needsUpdate &&
      covers(drawn, wanted) &&
      drawn.direction.angleTo(this.#direction) < 0.02;
    shadow.autoUpdate = false;
    shadow.needsUpdate = this.#run.redrawShadow(!isValid ? 'invalid' : hasMoved ? 'moved' : 'still');
    this.isBehind = hasMoved && !shadow.needsUpdate;
    if (shadow.needsUpdate) this.#aim(shadow, games, wanted, plan.shadowSquare);
    this.#copyLook(shadow, games);
    overrides.set(sun, 'shadow', shadow);
  }

  beginPass(): void {
    if (this.#shadow && ++this.#passes > 1) this.#shadow.needsUpdate = true;
  }

  /** The frame is drawn once more, and costs what it did. */
  repeat(wasRedrawn: boolean): void {
    this.#passes = 0;
    if (this.#shadow) this.#shadow.needsUpdate = wasRedrawn;
  }

  /** Gives the sun its own shadow for a pass. */
  standAside(loans: Overrides): void {
    if (this.#sun && this.#games) loans.set(this.#sun, 'shadow', this.#games);
  }

  /** It can be used again afterwards. three.js makes the game's own map anew when it next needs that. */
  dispose(): void {
    if (this.#shadow) release(this.#shadow);
    this.#sun = this.#shadow = this.#games = this.#drawn = undefined;
    this.isBehind = false;
    this.size = { width: 0, height: 0 };
  }

  #sunOf({ suns, hasExemptSun, casters, receivers }: Survey): DirectionalLight | undefined {
    const { enabled, autoUpdate } = this.#renderer.shadowMap;
    const [sun] = suns;
    const isOurs = suns.length === 1 && enabled && autoUpdate && sun.shadow.autoUpdate && !hasExemptSun;
    return isOurs && !casters.isEmpty() && !receivers.isEmpty() ? sun : undefined;
  }

  #aim(shadow: Shadow, games: Shadow, wanted: ShadowWindow, square: number): void {
    // A new size reallocates the map, so one that is a little too large is kept, and one that grows gets room.
    const side = (needed: number, had: number): number => {
      if (had === 0 || had > Math.min(1.6 * needed, square)) return needed;
      return needed <= had ? had : Math.min(32 * Math.ceil(needed / 28), square);
    };
    const width = side(wanted.width, this.size.width);
    const height = side(wanted.height, this.size.height);
    const left = wanted.left - ((width - wanted.width) >> 1);
    const bottom = wanted.bottom - ((height - wanted.height) >> 1);
    this.size = { width, height };
    this.#drawn = { ...wanted, left, bottom, width, height, direction: this.#direction.clone() };

    const { x, y, z } = this.#position.applyMatrix4(this.#toLight);
    const { camera } = shadow;
    camera.left = left * wanted.unitsPerTexel - x;
    camera.right = camera.left + width * wanted.unitsPerTexel;
    camera.bottom = bottom * wanted.unitsPerTexel - y;
    camera.top = camera.bottom + height * wanted.unitsPerTexel;
    camera.near = z - wanted.nearZ;
    camera.far = z - wanted.farZ;
    camera.zoom = 1;
    camera.up.copy(games.camera.up);
    camera.layers.mask = games.camera.layers.mask;
    camera.updateProjectionMatrix();
    shadow.mapSize.set(width, height);
  }

  /** The game tuned its biases against acne for its own texels and depths, so they are scaled to ours. */
  #copyLook(shadow: Shadow, games: Shadow): void {
    const texelOf = ({ camera, mapSize }: Shadow): number =>
      (camera.right - camera.left) / camera.zoom / mapSize.x;
    const depthOf = ({ camera }: Shadow): number => camera.far - camera.near;
    const coarsening = texelOf(shadow) / texelOf(games) || 1;
    // A game with fine texels may have needed no offset at all.
    shadow.normalBias = Math.max(games.normalBias * coarsening, texelOf(shadow) - texelOf(games) || 0);
    shadow.bias = (games.bias * coarsening * depthOf(games)) / depthOf(shadow);
    shadow.radius = Math.max(games.radius / coarsening, Math.min(games.radius, 1));
    shadow.intensity = games.intensity;
    shadow.blurSamples = games.blurSamples;
  }
}
