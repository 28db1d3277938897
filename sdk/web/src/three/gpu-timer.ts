import type { Run } from '../planner/run.js';

interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

const MOST_IN_FLIGHT = 8;

/** Times each frame on the GPU, where the browser has a timer. */
export class GpuTimer {
  readonly #gl: WebGL2RenderingContext;
  readonly #run: Run;
  readonly #inFlight: { query: WebGLQuery; frame: number }[] = [];
  #extension: TimerExtension | null | undefined;
  #isTiming = false;

  constructor(gl: WebGL2RenderingContext, run: Run) {
    this.#gl = gl;
    this.#run = run;
  }

  begin(frame: number): void {
    const gl = this.#gl;
    if (this.#extension === undefined) this.#extension = gl.getExtension('EXT_disjoint_timer_query_webgl2');
    if (!this.#extension || this.#inFlight.length === MOST_IN_FLIGHT) return;
    // Timers do not nest, and the game's own goes first.
    if (gl.getQuery(this.#extension.TIME_ELAPSED_EXT, gl.CURRENT_QUERY)) return;
    const query = gl.createQuery();
    if (!query) return;
    gl.beginQuery(this.#extension.TIME_ELAPSED_EXT, query);
    this.#inFlight.push({ query, frame });
    this.#isTiming = true;
  }

  end(): void {
    if (this.#isTiming && this.#extension) this.#gl.endQuery(this.#extension.TIME_ELAPSED_EXT);
    this.#isTiming = false;
  }

  /** Hands the readings that have arrived to the governor. */
  collect(): void {
    const gl = this.#gl;
    const arrived = this.#inFlight.findIndex(
      ({ query }) => !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE),
    );
    const readings = this.#inFlight.splice(0, arrived < 0 ? MOST_IN_FLIGHT : arrived);
    const areSound =
      readings.length > 0 && this.#extension && !gl.getParameter(this.#extension.GPU_DISJOINT_EXT);
    for (const { query, frame } of readings) {
      const gpuMs = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6;
      if (areSound && gpuMs > 0 && gpuMs < 60_000) this.#run.observe({ frame, gpuMs });
      gl.deleteQuery(query);
    }
  }

  /** It can be used again afterwards, as on a restored context. */
  dispose(): void {
    this.end();
    for (const { query } of this.#inFlight.splice(0)) this.#gl.deleteQuery(query);
    this.#extension = undefined;
  }
}
