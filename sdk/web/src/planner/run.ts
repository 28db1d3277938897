import type { Link } from '../link/link.js';
import { Module } from './module.js';
import { drawnStruct, inputsStruct, optionsStruct, planStruct, timingStruct } from './structs.js';
import type {
  Decision,
  Drawn,
  FixedLever,
  Heat,
  Inputs,
  Policy,
  RunOptions,
  ShadowChange,
  Timing,
  Topic,
  Verdict,
} from './types.js';

// Each list follows the order of viewfit.h.
const FIXED_LEVERS: FixedLever[] = ['mesh', 'shadowSize', 'shadowRate', 'samples'];
const HEATS: Heat[] = ['nominal', 'fair', 'serious', 'critical'];
const TOPICS: Topic[] = ['density', 'samples', 'shadow', 'floor', 'mesh', 'tier', 'textures', 'governor'];
const SHADOW_CHANGES: ShadowChange[] = ['still', 'moved', 'invalid'];
const VERDICTS: Verdict[] = ['draw', 'wait', 'idle'];
const MOST_LODS = 16;

function indexIn<Name>(names: Name[], name: Name): number {
  if (!names.includes(name)) throw new RangeError(`${name} is not one of ${names.join(', ')}`);
  return names.indexOf(name);
}

function textOf(policy: Policy): string {
  return typeof policy === 'string' ? policy : JSON.stringify(policy);
}

/** Starts a run. It rejects with a PolicyError if the policy is bad. */
export async function createRun(options: RunOptions = {}): Promise<Run> {
  const linking = options.link ? await import('../link/link.js') : undefined;
  return new Run(await Module.load(), options, linking?.Link);
}

/** Holds all the decisions for one scene on one canvas. An argument out of range throws a RangeError. */
export class Run {
  /** It is there if the run was given a `link`. */
  readonly link: Link | undefined;

  readonly #module: Module;
  readonly #leverNames: string[];
  #run: number;
  #lastFrame = -1;

  /** Use `createRun()`. */
  constructor(module: Module, options: RunOptions, Linker?: typeof Link) {
    const { policy = {}, policyName = 'policy', gpu = '', memoryGB, levers = [], fixedLevers = [] } = options;
    const fixed = fixedLevers.reduce((bits, lever) => bits | (1 << indexIn(FIXED_LEVERS, lever)), 0);
    const { exports, argument, result } = module;
    this.#module = module;
    this.#leverNames = levers.map((lever) => lever.name);
    module.withText(textOf(policy), (text, size) =>
      module.withText(policyName, (name) =>
        module.withText(gpu, (renderer) => {
          optionsStruct.write(module.memory, argument, {
            fixedLevers: fixed,
            policyName: name,
            gpu: renderer,
            memoryGB,
          });
          module.check(exports.viewfit_create(text, size, argument, result));
        }),
      ),
    );
    this.#run = module.intResult;
    try {
      for (const [index, { name, steps, loss = 0.02 }] of levers.entries())
        module.check(
          module.withText(name, (text) => exports.viewfit_set_lever(this.#run, index, text, steps, loss)),
        );
      module.check(exports.viewfit_keep(this.#run, options.keptFrames ?? 0));
      this.link = Linker && new Linker(module, this.#run, options);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Decides the next frame. `nowMs` is the time on any steady clock. */
  step(given: Inputs, nowMs: number = performance.now()): Decision {
    const faked = this.link?.wishes.screen;
    const inputs = faked ? { ...given, ...faked } : given;
    const module = this.#module;
    const { exports, argument, result } = module;
    const { pixelRatio = 1, heat = 'nominal', lowBattery } = inputs;
    const cssWidth = Math.round(inputs.cssWidth);
    const cssHeight = Math.round(inputs.cssHeight);
    inputsStruct.write(module.memory, argument, {
      ...inputs,
      heat: indexIn(HEATS, heat),
      lowBattery: lowBattery ? 1 : 0,
    });
    module.memory.setUint32(result, planStruct.size, true);
    module.check(exports.viewfit_step(this.#run, argument, nowMs, result));

    const { frame, width, height, steps0, steps1, steps2, steps3, ...plan } = planStruct.read(
      module.memory,
      result,
    );
    const steps = [steps0, steps1, steps2, steps3];
    this.#lastFrame = frame;
    return {
      frame,
      buffer: { width, height },
      plan: Object.assign(plan, {
        screen: `${cssWidth}x${cssHeight}`,
        cssWidth,
        cssHeight,
        pixelRatio,
        meshCell: plan.meshCell || null,
        maxFps: plan.maxFps || null,
        profiles: this.#profiles(),
        levers: Object.fromEntries(this.#leverNames.map((name, index) => [name, steps[index]])),
      }),
    };
  }

  /** Tells the governor what a frame took. */
  observe({ frame = this.#lastFrame, frameMs, workMs, gpuMs, disturbed }: Timing): void {
    const module = this.#module;
    const { exports, argument } = module;
    if ((frameMs ?? workMs ?? null) !== null) {
      timingStruct.write(module.memory, argument, { frame, frameMs, workMs, disturbed: disturbed ? 1 : 0 });
      module.check(exports.viewfit_observe(this.#run, argument));
    }
    if (typeof gpuMs === 'number') module.check(exports.viewfit_observe_gpu(this.#run, BigInt(frame), gpuMs));
  }

  /**
   * Paces a game that wants a cap on its frame rate, or to draw only on change. Call it at each refresh, and
   * step only if it says "draw".
   */
  tick(nowMs: number, changed = true): Verdict {
    const module = this.#module;
    module.check(module.exports.viewfit_tick(this.#run, nowMs, changed ? 1 : 0, module.result));
    return VERDICTS[module.intResult];
  }

  /**
   * Chooses a mesh's level of detail. LOD 0 is the full mesh, and LOD n has dropped only detail smaller than
   * `cells[n - 1]`, in the mesh's own units. `scale` is the scene's units in one of those.
   */
  chooseLod(cells: readonly number[], distance: number, scale = 1, previous = -1): number {
    const module = this.#module;
    const { exports, argument, result } = module;
    for (let index = 0; index < Math.min(cells.length, MOST_LODS); index++)
      module.memory.setFloat64(argument + 8 * index, cells[index], true);
    module.memory.setInt32(result, previous, true);
    module.check(exports.viewfit_choose_lod(this.#run, argument, cells.length, distance, scale, result));
    return this.#module.intResult;
  }

  /** Says how many of a texture's largest mip levels to leave out, where its longer side covers `cssSpan` pixels. */
  droppedMips(side: number, cssSpan = Infinity): number {
    const module = this.#module;
    module.check(module.exports.viewfit_dropped_mips(this.#run, side, cssSpan, module.result));
    return module.intResult;
  }

  /** Tells whether this frame redraws the shadow map. Ask once for each frame. */
  redrawShadow(change: ShadowChange): boolean {
    const module = this.#module;
    module.check(
      module.exports.viewfit_redraw_shadow(this.#run, indexIn(SHADOW_CHANGES, change), module.result),
    );
    return module.intResult !== 0;
  }

  /** Says in a sentence why a value of the last plan is what it is, or what the governor is doing. */
  reason(about: Topic): string {
    const module = this.#module;
    module.check(module.exports.viewfit_reason(this.#run, indexIn(TOPICS, about), module.result));
    return module.textAt(module.intResult);
  }

  /** Returns the policy's number under this key, with the profiles of the last step applied. */
  tunable(key: string): number {
    const module = this.#module;
    module.check(
      module.withText(key, (text) => module.exports.viewfit_tunable(this.#run, text, module.result)),
    );
    return module.memory.getFloat64(module.result, true);
  }

  /** Starts afresh under another policy. A bad one throws a PolicyError, and the old one stays. */
  setPolicy(policy: Policy): void {
    const module = this.#module;
    module.check(
      module.withText(textOf(policy), (text, size) =>
        module.exports.viewfit_set_policy(this.#run, text, size),
      ),
    );
  }

  /** Tells what was drawn for the last step. A linked game must do so for each frame. */
  report(drawn: Drawn): void {
    const module = this.#module;
    const values = { ...drawn, shadowRedrawn: drawn.shadowRedrawn ? 1 : 0 };
    module.check(
      module.exports.viewfit_report(this.#run, drawnStruct.write(module.memory, module.argument, values)),
    );
  }

  /** Marks the last frame with a note of at most 1000 bytes. */
  mark(text: string): void {
    const module = this.#module;
    module.check(module.withText(text, (note) => module.exports.viewfit_mark(this.#run, note)));
  }

  /** Names a stretch of the game's own work for the trace. Both times are on the clock of `step()`. */
  span(name: string, startMs: number, endMs: number = performance.now()): void {
    const module = this.#module;
    module.check(
      module.withText(name, (text) => module.exports.viewfit_span(this.#run, text, startMs, endMs - startMs)),
    );
  }

  /** Returns the frames that `keptFrames` keeps, as the text of a .jsonl recording. */
  lastMoments(): string {
    const module = this.#module;
    module.check(module.exports.viewfit_last_moments(this.#run, module.result, module.argument));
    return module.textAt(module.intResult);
  }

  dispose(): void {
    this.link?.dispose();
    this.#module.exports.viewfit_destroy(this.#run);
    this.#run = 0;
  }

  #profiles(): string[] {
    const names: string[] = [];
    for (;;) {
      const name = this.#module.exports.viewfit_profile(this.#run, names.length);
      if (!name) return names;
      names.push(this.#module.textAt(name));
    }
  }
}
