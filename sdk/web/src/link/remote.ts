// Only a three.js game that is given a `link` loads this file.
import { Matrix4, type WebGLRenderer } from 'three';
import type { Drawn, Wishes } from '../planner/types.js';
import type { Settings } from '../three/index.js';
import type { Item } from '../three/item.js';
import { Overrides } from '../three/overrides.js';
import type { TextureShrinker } from '../three/textures.js';
import type { Link } from './link.js';
import { memoryOf } from './memory.js';

/** Carries out in a three.js game what Viewfit wishes of it. */
export class Remote {
  /** They hold for the frame that has begun. */
  wishes: Wishes;
  /** The game is still setting up its shot, or has failed to. */
  isPending = false;

  readonly #link: Link;
  readonly #canvas: HTMLCanvasElement;
  readonly #settings: Settings & { shot?: string };
  readonly #letterbox = new Overrides();
  readonly #projection = new Matrix4();
  readonly #inverse = new Matrix4();
  #setups = 0;

  constructor(link: Link, renderer: WebGLRenderer, settings: Settings) {
    this.#link = link;
    this.#canvas = renderer.domElement;
    this.#settings = settings;
    this.wishes = link.wishes;
  }

  /** Call it first in each frame, since a shot may give the view another scene or camera. */
  follow(): void {
    const before = this.wishes;
    this.wishes = this.#link.wishes;
    if (this.wishes === before) return;
    const { screen, shot } = this.wishes;
    const isNewScreen = JSON.stringify(screen) !== JSON.stringify(before.screen);
    if (!isNewScreen && shot === before.shot) return;

    this.#letterbox.undo();
    if (screen) this.#letterbox.set(this.#canvas.style, 'objectFit', 'contain');
    this.#settings.shot = shot;
    this.#setUp(isNewScreen);
  }

  /** The camera keeps what it sees from top to bottom, and takes the faked screen's aspect. */
  fitCamera(overrides: Overrides): void {
    const { screen } = this.wishes;
    if (!screen) return;
    const { camera } = this.#settings;
    const { elements } = this.#projection.copy(camera.projectionMatrix);
    elements[0] = (Math.sign(elements[0]) * Math.abs(elements[5]) * screen.cssHeight) / screen.cssWidth;
    overrides.set(camera, 'projectionMatrix', this.#projection);
    overrides.set(camera, 'projectionMatrixInverse', this.#inverse.copy(this.#projection).invert());
  }

  /**
   * Takes a picture if one is wished for, and adds its memory to `drawn`, which is too slow to count for each frame.
   * The frame must just have been drawn, since a browser clears the canvas once it has shown it.
   */
  finish(drawn: Drawn, items: readonly Item[], textures: TextureShrinker): void {
    if (!this.wishes.picture) return;
    Object.assign(
      drawn,
      memoryOf(drawn, items, (texture) => textures.standIn(texture)),
    );
    this.#link.sendPicture(new Promise((resolve) => this.#canvas.toBlob(resolve, 'image/png')));
  }

  dispose(): void {
    this.#letterbox.undo();
    this.#settings.shot = undefined;
    if (this.wishes.screen) this.#settings.onScreen?.(undefined);
  }

  /** A shot that fails stays pending, so that QA takes no picture of something else for it. */
  async #setUp(isNewScreen: boolean): Promise<void> {
    const { screen, shot } = this.wishes;
    const setup = ++this.#setups;
    this.isPending = true;
    try {
      if (isNewScreen) this.#settings.onScreen?.(screen);
      if (shot !== undefined) await this.#settings.shots?.[shot]();
      if (setup === this.#setups) this.isPending = false;
      this.#link.onWish?.();
    } catch (error) {
      console.error(`viewfit: the game failed to set up ${shot ?? 'the screen'}:`, error);
    }
  }
}
