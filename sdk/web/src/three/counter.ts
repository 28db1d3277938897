import type { WebGLRenderer } from 'three';
import type { Overrides } from './overrides.js';

/** Counts a frame's triangles and draws over all its passes, however often three.js resets its own counts. */
export class DrawCounter {
  triangles = 0;
  drawCalls = 0;
  /** These are of the last frame that drew a shadow map. */
  shadowTriangles = 0;
  shadowDrawCalls = 0;
  shadowRedrawn = false;

  readonly #renderer: WebGLRenderer;
  #seenTriangles = 0;
  #seenCalls = 0;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  watch(overrides: Overrides): void {
    const { info, shadowMap } = this.#renderer;
    const { reset } = info;
    const { render } = shadowMap;
    overrides.set(info, 'reset', () => {
      this.#take();
      reset();
      this.#seenTriangles = this.#seenCalls = 0;
    });
    overrides.set(shadowMap, 'render', (...given) => {
      this.#take();
      render.apply(shadowMap, given);
      this.#takeShadow();
    });
    this.restart();
  }

  restart(): void {
    this.#take();
    this.triangles = this.drawCalls = 0;
    this.shadowRedrawn = false;
  }

  /** Leaves what `draw` draws out of the counts. */
  skip(draw: () => void): void {
    this.#take();
    const { triangles, drawCalls } = this;
    draw();
    this.#take();
    Object.assign(this, { triangles, drawCalls });
  }

  /** Adds what has been drawn since the last call. */
  #take(): void {
    const { triangles, calls } = this.#renderer.info.render;
    this.triangles += triangles - this.#seenTriangles;
    this.drawCalls += calls - this.#seenCalls;
    this.#seenTriangles = triangles;
    this.#seenCalls = calls;
  }

  #takeShadow(): void {
    const { triangles, calls } = this.#renderer.info.render;
    if (calls === this.#seenCalls) return;
    if (!this.shadowRedrawn) this.shadowTriangles = this.shadowDrawCalls = 0;
    this.shadowRedrawn = true;
    this.shadowTriangles += triangles - this.#seenTriangles;
    this.shadowDrawCalls += calls - this.#seenCalls;
    this.#seenTriangles = triangles;
    this.#seenCalls = calls;
  }
}
