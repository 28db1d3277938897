import type { Camera, Scene, WebGLRenderer } from 'three';
import { createRun } from '../planner/run.js';
import type { GameLever, Heat, Plan, Policy, Topic } from '../planner/types.js';
import { Adapter, type Granted } from './adapter.js';

export type { Granted };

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
}

export interface FitOptions extends Settings {
  renderer: WebGLRenderer;
  policy?: Policy;
  /** A message about the policy begins with this, which is "policy" by default. */
  policyName?: string;
  /** The governor may give these up too. `plan.levers` says by how many steps. */
  levers?: readonly GameLever[];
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

  readonly #renderer: WebGLRenderer;
  #adapter: Adapter | undefined;
  #error: Error | undefined;

  static async create(options: FitOptions): Promise<View> {
    const { renderer, policy, policyName, levers } = options;
    const view = new View(options);
    try {
      const run = await createRun({ policy, policyName, levers, ...Adapter.hardwareOf(renderer) });
      view.#adapter = new Adapter(renderer, view, run);
      view.#adapter.start();
    } catch (error) {
      view.#fail(error);
    }
    return view;
  }

  private constructor({
    renderer,
    policy: _text,
    policyName: _name,
    levers: _levers,
    ...settings
  }: FitOptions) {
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
  get granted(): Granted | undefined {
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
      if (draw) draw();
      else this.#drawScene();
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
