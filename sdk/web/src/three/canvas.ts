import { MathUtils, Vector2, type WebGLRenderer } from 'three';
import type { Decision, Size } from '../planner/types.js';
import type { Settings } from './index.js';
import { Overrides } from './overrides.js';

export interface Screen {
  cssWidth: number;
  cssHeight: number;
  pixelRatio: number;
  pinch: number;
}

/**
 * Owns the size of the drawing buffer. The game's own calls to size the renderer are noted for later, and size
 * only the element: many games repeat them until the buffer is theirs, and would reallocate it on every frame.
 */
export class CanvasSizer {
  readonly #renderer: WebGLRenderer;
  readonly #resize: WebGLRenderer['setDrawingBufferSize'];
  readonly #methods = new Overrides();
  /** It holds the sides of an element that has no CSS size, and so would follow its buffer. */
  readonly #pins = new Overrides();
  readonly #gameSize: Vector2;
  #gameRatio: number;
  #composer: Settings['composer'];
  #ratio = 0;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#resize = renderer.setDrawingBufferSize.bind(renderer);
    this.#gameSize = renderer.getSize(new Vector2());
    this.#gameRatio = renderer.getPixelRatio();

    const { setSize, setPixelRatio } = renderer;
    const { style } = renderer.domElement;
    this.#methods.set(renderer, 'setDrawingBufferSize', (width, height, ratio) =>
      this.#note(width, height, ratio),
    );
    this.#methods.set(renderer, 'setPixelRatio', (ratio = this.#gameRatio) => {
      if (renderer.xr.getSession()) setPixelRatio.call(renderer, ratio);
      else this.#note(this.#gameSize.x, this.#gameSize.y, ratio);
    });
    this.#methods.set(renderer, 'setSize', (width, height, updateStyle = true) => {
      if (renderer.xr.getSession()) return setSize.call(renderer, width, height, updateStyle);
      this.#note(width, height, this.#gameRatio);
      if (!updateStyle) return;
      this.#pins.undo();
      Object.assign(style, { width: `${width}px`, height: `${height}px` });
    });
  }

  /** It is read anew for each frame, which covers a resize, the browser's zoom and a move to another monitor. */
  screen(): Screen {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    const side = (shown: number, asked: number): number => MathUtils.clamp(shown || asked || 1, 1, 32768);
    return {
      cssWidth: side(clientWidth, this.#gameSize.x),
      cssHeight: side(clientHeight, this.#gameSize.y),
      pixelRatio: MathUtils.clamp(devicePixelRatio, 0.1, 16),
      pinch: globalThis.visualViewport?.scale ?? 1,
    };
  }

  /** Returns the buffer that the game asked for. */
  gameBuffer(): Size {
    return { width: this.#gameSize.x * this.#gameRatio, height: this.#gameSize.y * this.#gameRatio };
  }

  /** Returns true if anything was reallocated. */
  apply({ buffer, plan }: Decision, composer: Settings['composer']): boolean {
    const canvas = this.#renderer.domElement;
    const isSized = canvas.width === buffer.width && canvas.height === buffer.height;
    if (isSized && this.#ratio === plan.density && composer === this.#composer) return false;

    // Points, viewports and scissors are in CSS pixels, so the size stays in those. three.js floors its product
    // with the ratio for the buffer and rounds it for the viewport, and a quarter of a pixel makes both exact.
    const side = (css: number, pixels: number): number =>
      css * plan.density === pixels ? css : (pixels + 0.25) / plan.density;
    this.#resizeInPlace(side(plan.cssWidth, buffer.width), side(plan.cssHeight, buffer.height), plan.density);
    this.#ratio = plan.density;
    if (composer !== this.#composer) this.#composer?.setPixelRatio(this.#gameRatio);
    this.#composer = composer;
    composer?.setPixelRatio(plan.density);
    return true;
  }

  dispose(): void {
    this.#methods.undo();
    this.#pins.undo();
    if (this.#ratio === 0 && this.#isAsAsked()) return;
    this.#resize(this.#gameSize.x, this.#gameSize.y, this.#gameRatio);
    this.#composer?.setPixelRatio(this.#gameRatio);
  }

  #isAsAsked(): boolean {
    return (
      this.#renderer.getPixelRatio() === this.#gameRatio &&
      this.#renderer.getSize(new Vector2()).equals(this.#gameSize)
    );
  }

  #note(width: number, height: number, ratio: number): void {
    this.#gameSize.set(width, height);
    this.#gameRatio = ratio;
  }

  #resizeInPlace(width: number, height: number, ratio: number): void {
    const canvas = this.#renderer.domElement;
    const { clientWidth, clientHeight } = canvas;
    this.#resize(width, height, ratio);
    if (Math.abs(canvas.clientWidth - clientWidth) > 1 || Math.abs(canvas.clientHeight - clientHeight) > 1) {
      this.#pins.set(canvas.style, 'width', `${clientWidth}px`);
      this.#pins.set(canvas.style, 'height', `${clientHeight}px`);
    }
  }
}
