import type { Run } from '../planner/run.js';

const REFRESH_RATES = [60, 72, 75, 90, 100, 120, 144, 165, 180, 240, 360];
const TICKS_IN_A_SAMPLE = 15;
const SAMPLES = 40;

/** Times frames for the governor, and finds the display's refresh rate, which no browser tells. */
export class FrameClock {
  /** A slow game looks like a slow display, so it is never taken to be under 60. */
  refreshHz = 60;
  /** The game rested before the frame that has begun. */
  followsPause = true;

  readonly #run: Run;
  readonly #tickIntervals: number[] = [];
  readonly #rates: number[] = [];
  #tickAt = 0;
  #last: { frame: number; startedAt: number; workMs: number; disturbed: boolean } | undefined;
  #isPaused = true;
  #watch = 0;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Returns the time of this refresh, which is steadier than the time at which the game got to it. */
  beginTick(): number {
    const now = performance.now();
    const refreshAt = Number(document.timeline?.currentTime ?? now);
    const at = refreshAt > this.#tickAt && refreshAt <= now ? refreshAt : now;
    this.#takeInterval(at - this.#tickAt);
    this.#tickAt = at;

    // A game that lets a whole refresh go by is resting, and the wait is no frame's time.
    cancelAnimationFrame(this.#watch);
    this.#watch = requestAnimationFrame(() => {
      this.#watch = requestAnimationFrame(() => this.pause());
    });
    return at;
  }

  pause(): void {
    this.#isPaused = true;
  }

  /** The frame before has now ended, so its timing goes to the governor. */
  beginFrame(): void {
    if (this.#last) {
      const { frame, startedAt, workMs, disturbed } = this.#last;
      const frameMs = this.#isPaused || this.#tickAt - startedAt > 60_000 ? null : this.#tickAt - startedAt;
      this.#run.observe({ frame, frameMs, workMs, disturbed });
    }
    this.#last = undefined;
    this.followsPause = this.#isPaused;
    this.#isPaused = false;
  }

  /** Its work counts from the refresh, and so includes the game's own update. */
  endFrame(frame: number, disturbed: boolean): void {
    const workMs = Math.min(performance.now() - this.#tickAt, 60_000);
    this.#last = { frame, startedAt: this.#tickAt, workMs, disturbed };
  }

  dispose(): void {
    cancelAnimationFrame(this.#watch);
  }

  #takeInterval(interval: number): void {
    if (this.#tickIntervals.push(interval) < TICKS_IN_A_SAMPLE) return;
    const median = this.#tickIntervals.splice(0).sort((a, b) => a - b)[TICKS_IN_A_SAMPLE >> 1];
    const offBy = (rate: number): number => Math.abs(Math.log((rate * median) / 1000));
    this.#rates.push(REFRESH_RATES.reduce((best, rate) => (offBy(rate) < offBy(best) ? rate : best)));
    if (this.#rates.length > SAMPLES) this.#rates.shift();
    this.refreshHz = Math.max(...this.#rates);
  }
}
