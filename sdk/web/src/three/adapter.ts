import type { Camera, WebGLRenderer } from 'three';
import type { Remote } from '../link/remote.js';
import type { Run } from '../planner/run.js';
import type { Decision, Drawn, RunOptions } from '../planner/types.js';
import { CanvasSizer } from './canvas.js';
import { ChangeDetector } from './change.js';
import { FrameClock } from './clock.js';
import { DrawCounter } from './counter.js';
import { FocusFinder } from './focus.js';
import { GpuTimer } from './gpu-timer.js';
import type { Settings } from './index.js';
import { MeshLods } from './lods.js';
import { Overrides } from './overrides.js';
import { watchPasses } from './passes.js';
import { SceneTarget } from './scene-target.js';
import { ShadowFitter } from './shadow.js';
import { Survey } from './survey.js';
import { TextureShrinker } from './textures.js';

/** Tells the planner what the game shows, and hands each part of the plan to what applies it. */
export class Adapter {
  readonly run: Run;
  /** `start()` makes the first. */
  decision!: Decision;

  readonly #renderer: WebGLRenderer;
  readonly #settings: Settings;
  /** These last for a frame, and those for one pass of it. */
  readonly #overrides = new Overrides();
  readonly #loans = new Overrides();
  #survey = new Survey();
  #focus = new FocusFinder();
  readonly #changes = new ChangeDetector();
  readonly #listening = new AbortController();
  readonly #canvas: CanvasSizer;
  readonly #clock: FrameClock;
  readonly #gpuTimer: GpuTimer;
  readonly #target: SceneTarget;
  readonly #shadow: ShadowFitter;
  readonly #lods: MeshLods;
  readonly #textures: TextureShrinker;
  readonly #counter: DrawCounter;
  readonly #remote: Remote | undefined;
  #repeats = 1;
  #isInvalid = true;
  #isLost = false;
  #isDisturbed = false;
  #programs = 0;

  static hardwareOf(renderer: WebGLRenderer): RunOptions {
    const gl = renderer.getContext();
    const names = gl.getExtension('WEBGL_debug_renderer_info');
    return {
      gpu: gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? '',
      memoryGB: (navigator as { deviceMemory?: number }).deviceMemory,
    };
  }

  constructor(renderer: WebGLRenderer, settings: Settings, run: Run, remote?: Remote) {
    this.run = run;
    this.#renderer = renderer;
    this.#settings = settings;
    this.#clock = new FrameClock(run);
    this.#gpuTimer = new GpuTimer(renderer.getContext() as WebGL2RenderingContext, run);
    this.#target = new SceneTarget(renderer);
    this.#shadow = new ShadowFitter(renderer, run);
    this.#lods = new MeshLods(renderer, settings, run, () => this.invalidate());
    this.#textures = new TextureShrinker(renderer, run);
    this.#counter = new DrawCounter(renderer);
    this.#canvas = CanvasSizer.of(renderer);
    this.#remote = remote;
    if (run.link) run.link.onWish = () => this.invalidate();

    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    renderer.domElement.addEventListener('webglcontextlost', () => this.#loseContext(), { signal });
    renderer.domElement.addEventListener('webglcontextrestored', () => this.#wake(), { signal });
  }

  /** Plans for the scene as it stands, without drawing it. */
  start(): void {
    this.#settings.scene.updateMatrixWorld();
    this.#plan(performance.now());
    this.#wake();
  }

  invalidate(): void {
    this.#isInvalid = true;
    this.#settings.requestFrame?.();
  }

  /** Returns false if the frame is skipped. `drawsOnce` says that one call of `renderer.render()` follows. */
  beginFrame(drawsOnce: boolean): boolean {
    this.#remote?.follow();
    const { scene, camera, renderOnChange, composer } = this.#settings;
    const overrides = this.#overrides;
    if (this.#isLost) return false;
    // A headset sets its own buffer, pace and cameras.
    if (this.#renderer.xr.isPresenting) return true;

    const now = this.#clock.beginTick();
    const updatesItself = scene.matrixWorldAutoUpdate;
    if (updatesItself && renderOnChange) scene.updateMatrixWorld();
    const moved = !renderOnChange || this.#changes.look(scene, camera, this.#canvas.screen());
    const verdict = this.run.tick(now, moved || this.#isInvalid);
    this.#changes.hasMoved ||= moved || this.#isInvalid;
    this.#isInvalid = false;
    if (verdict === 'idle') this.#clock.pause();
    if (verdict === 'wait') this.#settings.requestFrame?.();
    if (verdict !== 'draw') return false;

    this.#clock.beginFrame();
    this.#gpuTimer.collect();
    if (updatesItself && !renderOnChange) scene.updateMatrixWorld();
    // This may be the last frame for a long while, so nothing can wait for its turn.
    if (renderOnChange || this.#clock.followsPause) this.#survey.forget();
    if (drawsOnce) overrides.set(scene, 'matrixWorldAutoUpdate', false);
    if (this.#remote?.wishes.restart) this.#forget();
    this.#remote?.fitCamera(overrides);
    this.#plan(now);

    const { frame, buffer, plan } = this.decision;
    const resized = this.#canvas.apply(this.decision, composer);
    const uploaded = this.#textures.update(this.#survey, plan, now);
    if (uploaded) this.invalidate();
    this.#isDisturbed = resized || uploaded;
    this.#lods.update(this.#survey, plan, now);
    this.#shadow.apply(this.#survey, this.#focus.distance, plan, this.#changes.hasMoved, overrides);
    this.#changes.hasMoved = false;
    this.#target.beginFrame(plan.samples, drawsOnce, this.#canvas.gameBuffer(), overrides);
    if (this.#shadow.isBehind || buffer.width !== plan.bufferWidth || buffer.height !== plan.bufferHeight)
      this.#settings.requestFrame?.();

    watchPasses(
      scene,
      { begin: (used, isNested) => this.#beginPass(used, isNested), end: () => this.#endPass() },
      overrides,
    );
    this.#counter.watch(overrides);
    this.#repeats = 1;
    this.#gpuTimer.begin(frame);
    return true;
  }

  /** Call it after each drawing of the frame. Returns true if Viewfit wants the frame drawn once more. */
  repeat(): boolean {
    if (this.#renderer.xr.isPresenting) return false;
    this.#counter.skip(() => this.#target.present());
    if (this.#repeats >= (this.#remote?.wishes.repeats ?? 1)) return false;

    this.#repeats++;
    // A driver could otherwise leave out what the next drawing covers.
    this.#renderer.getContext().flush();
    this.#shadow.repeat(this.#counter.shadowRedrawn);
    this.#counter.restart();
    return true;
  }

  endFrame(): void {
    if (this.#renderer.xr.isPresenting) return;
    this.undoFrame();
    const drawn = this.granted();
    this.#remote?.finish(drawn, this.#survey.items, this.#textures);
    this.run.report(drawn);
    if (this.#remote?.wishes.frame) this.#settings.requestFrame?.();
    const programs = this.#renderer.info.programs?.length ?? 0;
    this.#clock.endFrame(this.decision.frame, this.#isDisturbed || programs > this.#programs);
    this.#programs = programs;
  }

  /** Gives the scene back to the game. */
  undoFrame(): void {
    this.#endPass();
    this.#overrides.undo();
    this.#target.undo();
    this.#gpuTimer.end();
  }

  async settle(): Promise<void> {
    this.start();
    await this.#lods.settle(this.#survey, this.decision.plan);
    const isOpen = (): boolean => !this.#listening.signal.aborted && !this.#isLost;
    while (isOpen() && this.#textures.update(this.#survey, this.decision.plan, performance.now()))
      await new Promise((resume) => setTimeout(resume));
  }

  granted(): Drawn {
    const { width, height } = this.#renderer.domElement;
    const { triangles, drawCalls, shadowTriangles, shadowDrawCalls, shadowRedrawn } = this.#counter;
    return {
      bufferWidth: width,
      bufferHeight: height,
      samples: this.#target.samples,
      triangles,
      drawCalls,
      shadowWidth: this.#shadow.size.width,
      shadowHeight: this.#shadow.size.height,
      shadowRedrawn,
      shadowTriangles,
      shadowDrawCalls,
      simplifiedMeshes: this.#lods.simplified,
      shrunkTextures: this.#textures.shrunk(),
      pending:
        Number(this.#isDisturbed) + Number(this.#lods.isBusy) + Number(this.#remote?.isPending ?? false),
      repeats: this.#repeats,
    };
  }

  dispose(): void {
    this.#listening.abort();
    this.undoFrame();
    for (const part of [
      this.#clock,
      this.#gpuTimer,
      this.#target,
      this.#shadow,
      this.#lods,
      this.#textures,
      this.run,
      this.#canvas,
      this.#remote,
    ])
      part?.dispose();
  }

  /** The plan is for the view's camera, so a pass through another draws the scene as the game has it. */
  #beginPass(used: Camera, isNested: boolean): void {
    const { scene, camera } = this.#settings;
    if (used !== camera) {
      if (isNested) this.#shadow.isMirrored = true;
      else this.#shadow.standAside(this.#loans);
      return;
    }
    if (!isNested) {
      this.#textures.lend(this.#loans);
      this.#lods.lend();
    }
    if (scene.overrideMaterial) return;
    this.#target.beginPass();
    if (!isNested) this.#shadow.beginPass();
  }

  #endPass(): void {
    this.#loans.undo();
    this.#lods.undo();
  }

  #plan(now: number): void {
    const { scene, camera, scale, maxFps, focusDistance, heat, lowBattery } = this.#settings;
    const survey = this.#survey;
    survey.take(scene, camera, this.#focus.distance / 10);
    this.#focus.follow(survey, focusDistance);
    this.decision = this.run.step(
      {
        ...this.#canvas.screen(),
        refreshHz: this.#clock.refreshHz,
        maxTextureSide: this.#renderer.capabilities.maxTextureSize,
        maxSamples: this.#renderer.capabilities.maxSamples,
        viewHeight: survey.viewHeight,
        focusDistance: survey.isPerspective ? this.#focus.distance : 0,
        sceneRadius: survey.sceneRadius,
        scale,
        maxFps,
        heat,
        lowBattery,
      },
      now,
    );
  }

  /** Nothing that earlier views have left behind then shapes the picture. */
  #forget(): void {
    this.#survey = Object.assign(new Survey(), { round: this.#survey.round + 1 });
    this.#focus = new FocusFinder();
    this.#shadow.dispose();
    this.#shadow.isMirrored = false;
    this.#textures.dispose();
  }

  #wake(): void {
    this.#isLost = this.#renderer.getContext().isContextLost();
    this.#survey.forget();
    this.#clock.pause();
    this.invalidate();
  }

  /** three.js uploads again what it has a copy of. What only the GPU held is forgotten, and made anew. */
  #loseContext(): void {
    this.#isLost = true;
    for (const part of [this.#gpuTimer, this.#target, this.#shadow, this.#textures]) part.dispose();
  }
}
