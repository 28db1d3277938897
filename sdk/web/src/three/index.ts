import type { Camera, Scene, WebGLRenderer } from 'three';
import { createRun } from '../planner/run.js';
import type { Drawn, GameLever, Heat, Plan, Policy, Screen, Topic } from '../planner/types.js';
import { Adapter } from './adapter.js';

/** This is about a quarter of a minute, and takes 1 MB or so. */
const KEPT_FRAMES = 1000;

/** three.js's EffectComposer is one, and so is that of the package `postprocessing`. */
export interface Composer {
  setSize(width: number, height: number, updateStyle?: boolean): void;
  setPixelRatio?(ratio: number): void;
}

/** A view reads these at each frame, so a game may change them on it. */
export interface Settings {
  scene: Scene;
  camera: Camera;
  /** It holds the density at this share of native, and rests the governor. */
  scale?: number;
  /** `render()` skips the frames that would pass this rate. */
  maxFps?: number;
  /** `render()` skips a frame if nothing that it can see has changed. `invalidate()` tells it of the rest. */
  renderOnChange?: boolean;
  /** What the camera mostly looks at lies this far ahead. By default it is estimated from the scene. */
  focusDistance?: number;
  heat?: Heat;
  lowBattery?: boolean;
  /** An EffectComposer keeps a pixel ratio of its own. Name it, and all its passes follow the density. */
  composer?: Composer;
  /** It is called when the view needs another frame, for a game that does not call `render()` at each refresh. */
  requestFrame?: () => void;
  /** Each sets the game up for one of the pictures that QA takes, and may return a promise. Viewfit is told the names once. */
  shots?: Record<string, () => unknown>;
  /** It is told of a screen that Viewfit fakes, and of `undefined` afterwards, for a game whose view depends on that. */
  onScreen?: (screen: Screen | undefined) => void;
}

export interface FitOptions extends Settings {
  renderer: WebGLRenderer;
  policy?: Policy;
  /** A message about the policy begins with this, which is "policy" by default. */
  policyName?: string;
  /** The governor may give these up too. `plan.levers` says by how many steps. */
  levers?: readonly GameLever[];
  /** It is the address that Viewfit shows. Without one, the game opens no connection and loads no code for it. */
  link?: string | null;
  /** Viewfit shows it. The default is the page's title. */
  name?: string;
}

/**
 * Draws a scene under a policy. The scene is changed only for the length of `render()`, so at any other time
 * the game and its raycasts see their own meshes, textures and lights. If anything fails, the view says so
 * once and draws plainly from then on.
 */
class View implements Settings {
  scene: Scene;
  camera: Camera;
  scale?: number;
  maxFps?: number;
  renderOnChange?: boolean;
  focusDistance?: number;
  heat?: Heat;
  lowBattery?: boolean;
  composer?: Composer;
  requestFrame?: () => void;
  shots?: Settings['shots'];
  onScreen?: Settings['onScreen'];
  /** It names the shot that Viewfit has asked for. The game must hold still while there is one. */
  readonly shot?: string;

  readonly #renderer: WebGLRenderer;
  #adapter: Adapter | undefined;
  #error: Error | undefined;

  static async create({
    renderer,
    policy,
    policyName,
    levers,
    link,
    name,
    ...settings
  }: FitOptions): Promise<View> {
    const view = new View(renderer, settings);
    try {
      const linking = link ? await import('../link/remote.js') : undefined;
      const run = await createRun({
        ...{ policy, policyName, levers, link, name },
        ...Adapter.hardwareOf(renderer),
        keptFrames: KEPT_FRAMES,
        engine: 'three.js',
        shots: Object.keys(settings.shots ?? {}),
        canRepeat: true,
      });
      view.#adapter = new Adapter(
        renderer,
        view,
        run,
        linking && run.link && new linking.Remote(run.link, renderer, view),
      );
      view.#adapter.start();
    } catch (error) {
      view.#fail(error);
    }
    return view;
  }

  private constructor(renderer: WebGLRenderer, settings: Settings) {
    this.#renderer = renderer;
    this.scene = settings.scene;
    this.camera = settings.camera;
    Object.assign(this, settings);
  }

  /** It is the last plan, and is undefined once the view draws plainly. */
  get plan(): Plan | undefined {
    return this.#adapter?.decision.plan;
  }

  /** It says what the last frame really had, which a driver or a game's own passes can make differ from the plan. */
  get granted(): Drawn | undefined {
    return this.#adapter?.granted();
  }

  /** It is why the view draws plainly, if it has failed. */
  get error(): Error | undefined {
    return this.#error;
  }

  /**
   * Call it at each refresh. `draw` stands in for `renderer.render(scene, camera)` in a game with passes of its
   * own. It returns false if the frame was skipped.
   */
  render(draw?: () => void): boolean {
    if (this.#attempt((adapter) => adapter.beginFrame(!draw)) === false) return false;
    try {
      do {
        if (draw) draw();
        else this.#drawScene();
      } while (this.#attempt((adapter) => adapter.repeat()));
    } catch (error) {
      this.#adapter?.undoFrame();
      throw error;
    }
    this.#attempt((adapter) => adapter.endFrame());
    return true;
  }

  /** Asks for a frame under `renderOnChange`. */
  invalidate(): void {
    this.#adapter?.invalidate();
  }

  /** Waits until the mesh levels and the textures for the present view are ready. */
  async settled(): Promise<void> {
    try {
      await this.#adapter?.settle();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Says in a sentence why a value of the plan is what it is, or what the governor is doing. */
  reason(about: Topic): string | undefined {
    return this.#adapter?.run.reason(about);
  }

  /** Starts afresh under another policy. A bad one throws a PolicyError, and the old one stays. */
  setPolicy(policy: Policy): void {
    this.#adapter?.run.setPolicy(policy);
    this.#attempt((adapter) => adapter.start());
  }

  /** Marks the last frame with a note of at most 1000 bytes, in a recording or in the last moments. */
  mark(text: string): void {
    this.#adapter?.run.mark(text);
  }

  /** Does some of the game's own work, and names it in the trace. */
  span<Result>(name: string, work: () => Result): Result {
    const start = performance.now();
    try {
      return work();
    } finally {
      this.#adapter?.run.span(name, start);
    }
  }

  /** Returns at least the last 1,000 frames as the text of a .jsonl recording, to save with a bug report. */
  lastMoments(): string | undefined {
    return this.#adapter?.run.lastMoments();
  }

  /** Gives the renderer back as the game set it up. From then on `render()` draws plainly. */
  dispose(): void {
    const adapter = this.#adapter;
    this.#adapter = undefined;
    adapter?.dispose();
  }

  /** A fault that comes again in the plain frame is the game's own, and reaches it. Any other was ours. */
  #drawScene(): void {
    try {
      this.#renderer.render(this.scene, this.camera);
    } catch (error) {
      if (!this.#adapter) throw error;
      this.#adapter.undoFrame();
      this.#renderer.render(this.scene, this.camera);
      this.#fail(error);
      this.#renderer.render(this.scene, this.camera);
    }
  }

  #attempt<Result>(work: (adapter: Adapter) => Result): Result | undefined {
    try {
      return this.#adapter && work(this.#adapter);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #fail(error: unknown): void {
    this.#error = error instanceof Error ? error : new Error(String(error));
    console.error(`viewfit: ${this.#error.message}\nThe scene is drawn plainly, without the policy.`);
    try {
      this.dispose();
    } catch {
      // The first fault has been told, and the game must go on.
    }
  }
}

export type { View };

/** Fits a three.js scene to its screen. It never rejects: see `View.error`. */
export function fit(options: FitOptions): Promise<View> {
  return View.create(options);
}
