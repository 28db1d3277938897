import { MathUtils, Vector2, Vector4, type WebGLRenderer } from 'three';
import type { Decision, Screen, Size } from '../planner/types.js';
import type { Composer } from './index.js';
import { Overrides } from './overrides.js';

const sizers = new WeakMap<WebGLRenderer, CanvasSizer>();

function isSameShape(one: Vector2, other: Vector2): boolean {
  return Math.abs(Math.log((one.x * other.y) / (one.y * other.x))) < 0.02;
}

/**
 * Owns the size of the drawing buffer. The game's own calls to size the renderer are noted for later, and size
 * only the element: many games repeat them until the buffer is theirs, and would reallocate it on every frame.
 */
export class CanvasSizer {
  readonly #renderer: WebGLRenderer;
  readonly #setDrawingBufferSize: WebGLRenderer['setDrawingBufferSize'];
  readonly #methods = new Overrides();
  /** It holds the sides of an element that has no CSS size, and so would follow its buffer. */
  readonly #pins = new Overrides();
  readonly #gameSize: Vector2;
  #gameRatio: number;
  #composer: Composer | undefined;
  /** The renderer was last sized for this, and it is 0 once that must be done again. */
  #density = 0;
  #users = 0;

  /** The views of one renderer share a sizer. Each must call `dispose()` once. */
  static of(renderer: WebGLRenderer): CanvasSizer {
    const sizer = sizers.get(renderer) ?? new CanvasSizer(renderer);
    sizers.set(renderer, sizer);
    sizer.#users++;
    return sizer;
  }

  private constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#setDrawingBufferSize = renderer.setDrawingBufferSize.bind(renderer);
    this.#gameSize = renderer.getSize(new Vector2());
    this.#gameRatio = renderer.getPixelRatio();

    const { setSize, setPixelRatio } = renderer;
    this.#methods.set(renderer, 'setDrawingBufferSize', (width, height, ratio) =>
      this.#note(new Vector2(width, height), ratio, false),
    );
    this.#methods.set(renderer, 'setPixelRatio', (ratio = this.#gameRatio) => {
      if (renderer.xr.getSession()) setPixelRatio.call(renderer, ratio);
      else this.#note(this.#gameSize, ratio, false);
    });
    this.#methods.set(renderer, 'setSize', (width, height, updateStyle = true) => {
      if (renderer.xr.getSession()) setSize.call(renderer, width, height, updateStyle);
      else this.#note(new Vector2(width, height), this.#gameRatio, updateStyle);
    });
  }

  /** It is read anew for each frame, which covers a resize, the browser's zoom and a move to another monitor. */
  screen(): Screen & { pinch: number } {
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

  /** Returns true if it has sized anything. */
  apply({ buffer, plan }: Decision, composer: Composer | undefined): boolean {
    const canvas = this.#renderer.domElement;
    const isSized = canvas.width === buffer.width && canvas.height === buffer.height;
    if (isSized && this.#density === plan.density && composer === this.#composer) return false;

    // Points, viewports and scissors are in the units in which the game sized the renderer, so the size stays in those.
    const css = new Vector2(plan.cssWidth, plan.cssHeight);
    const units = isSameShape(this.#gameSize, css) ? this.#gameSize : css;
    const ratio = plan.density * (css.x / units.x);
    // three.js floors a side's product with the ratio for the buffer, and rounds it for the viewport. A quarter of a
    // pixel makes both exact.
    const side = (own: number, pixels: number): number =>
      own * ratio === pixels ? own : (pixels + 0.25) / ratio;
    const size = new Vector2(side(units.x, buffer.width), side(units.y, buffer.height));

    const { clientWidth, clientHeight } = canvas;
    this.#resize(size, ratio);
    if (Math.abs(canvas.clientWidth - clientWidth) > 1 || Math.abs(canvas.clientHeight - clientHeight) > 1) {
      this.#pins.set(canvas.style, 'width', `${clientWidth}px`);
      this.#pins.set(canvas.style, 'height', `${clientHeight}px`);
    }
    if (composer !== this.#composer) this.#resizeComposer(this.#gameSize, this.#gameRatio);
    this.#composer = composer;
    this.#resizeComposer(size, ratio);
    this.#density = plan.density;
    return true;
  }

  dispose(): void {
    if (--this.#users > 0) return;
    const renderer = this.#renderer;
    sizers.delete(renderer);
    this.#methods.undo();
    this.#pins.undo();
    // A resize clears the canvas.
    if (
      renderer.getPixelRatio() !== this.#gameRatio ||
      !renderer.getSize(new Vector2()).equals(this.#gameSize)
    )
      this.#resize(this.#gameSize, this.#gameRatio);
    this.#resizeComposer(this.#gameSize, this.#gameRatio);
  }

  #note(size: Vector2, ratio: number, updatesStyle: boolean): void {
    const isNew = !size.equals(this.#gameSize);
    if (isNew || updatesStyle) this.#pins.undo();
    if (updatesStyle)
      Object.assign(this.#renderer.domElement.style, { width: `${size.x}px`, height: `${size.y}px` });
    // The page's layout may follow the buffer, so it must be shown the game's for once.
    else if (isNew) this.#setDrawingBufferSize(size.x, size.y, ratio);
    if (isNew) {
      this.#renderer.setViewport(0, 0, size.x, size.y);
      this.#density = 0;
    }
    this.#gameSize.copy(size);
    this.#gameRatio = ratio;
  }

  /** A viewport that the game has set stays. */
  #resize(size: Vector2, ratio: number): void {
    const renderer = this.#renderer;
    const viewport = renderer.getViewport(new Vector4());
    const fills = ({ x, y }: Vector2): boolean => viewport.equals(new Vector4(0, 0, x, y));
    const isWhole = fills(this.#gameSize) || fills(renderer.getSize(new Vector2()));
    this.#setDrawingBufferSize(size.x, size.y, ratio);
    if (!isWhole) renderer.setViewport(viewport);
    renderer.setScissor(renderer.getScissor(viewport));
  }

  /** A composer with no ratio of its own takes the renderer's, and finds that at the right size already. */
  #resizeComposer(size: Vector2, ratio: number): void {
    this.#composer?.setPixelRatio?.(ratio);
    this.#composer?.setSize(size.x, size.y, false);
  }
}
