import { Module } from './module.js';
import { inputsStruct, optionsStruct, planStruct, timingStruct } from './structs.js';
import type {
  Decision,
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
const BAD_POLICY = 1;
const MOST_LODS = 16;

/** The policy cannot be used. The message is the one that the command line gives. */
export class PolicyError extends Error {
  override name = 'PolicyError';
}

function indexIn<Name>(names: Name[], name: Name): number {
  if (!names.includes(name)) throw new RangeError(`${name} is not one of ${names.join(', ')}`);
  return names.indexOf(name);
}

function textOf(policy: Policy): string {
  return typeof policy === 'string' ? policy : JSON.stringify(policy);
}

/** Starts a run. It rejects with a PolicyError if the policy is bad. */
export async function createRun(options: RunOptions = {}): Promise<Run> {
  return new Run(await Module.load(), options);
}

/** Holds all the decisions for one scene on one canvas. An argument out of range throws a RangeError. */
export class Run {
  readonly #module: Module;
  readonly #leverNames: string[];
  #run: number;
  #lastFrame = -1;

  /** Use `createRun()`. */
  constructor(module: Module, options: RunOptions) {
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
          this.#check(exports.viewfit_create(text, size, argument, result));
        }),
      ),
    );
    this.#run = module.intResult;
    try {
      for (const [index, { name, steps, loss = 0.02 }] of levers.entries())
        this.#check(
          module.withText(name, (text) => exports.viewfit_set_lever(this.#run, index, text, steps, loss)),
        );
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Decides the next frame. `nowMs` is the time on any steady clock. */
  step(inputs: Inputs, nowMs: number = performance.now()): Decision {
    const { exports, memory, argument, result } = this.#module;
    const { pixelRatio = 1, heat = 'nominal', lowBattery } = inputs;
    const cssWidth = Math.round(inputs.cssWidth);
    const cssHeight = Math.round(inputs.cssHeight);
    inputsStruct.write(memory, argument, {
      ...inputs,
      heat: indexIn(HEATS, heat),
      lowBattery: lowBattery ? 1 : 0,
    });
    memory.setUint32(result, planStruct.size, true);
    this.#check(exports.viewfit_step(this.#run, argument, nowMs, result));

    const { frame, width, height, steps0, steps1, steps2, steps3, ...plan } = planStruct.read(memory, result);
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
    const { exports, memory, argument } = this.#module;
    if ((frameMs ?? workMs ?? null) !== null) {
      timingStruct.write(memory, argument, { frame, frameMs, workMs, disturbed: disturbed ? 1 : 0 });
      this.#check(exports.viewfit_observe(this.#run, argument));
    }
    if (typeof gpuMs === 'number') this.#check(exports.viewfit_observe_gpu(this.#run, BigInt(frame), gpuMs));
  }

  /**
   * Paces a game that wants a cap on its frame rate, or to draw only on change. Call it at each refresh, and
   * step only if it says "draw".
   */
  tick(nowMs: number, changed = true): Verdict {
    const module = this.#module;
    this.#check(module.exports.viewfit_tick(this.#run, nowMs, changed ? 1 : 0, module.result));
    return VERDICTS[module.intResult];
  }

  /**
   * Chooses a mesh's level of detail. LOD 0 is the full mesh, and LOD n has dropped only detail smaller than
   * `cells[n - 1]`, in the mesh's own units. `scale` is the scene's units in one of those.
   */
  chooseLod(cells: readonly number[], distance: number, scale = 1, previous = -1): number {
    const { exports, memory, argument, result } = this.#module;
    for (let index = 0; index < Math.min(cells.length, MOST_LODS); index++)
      memory.setFloat64(argument + 8 * index, cells[index], true);
    memory.setInt32(result, previous, true);
    this.#check(exports.viewfit_choose_lod(this.#run, argument, cells.length, distance, scale, result));
    return this.#module.intResult;
  }

  /** Says how many of a texture's largest mip levels to leave out, where its longer side covers `cssSpan` pixels. */
  droppedMips(side: number, cssSpan = Infinity): number {
    const module = this.#module;
    this.#check(module.exports.viewfit_dropped_mips(this.#run, side, cssSpan, module.result));
    return module.intResult;
  }

  /** Tells whether this frame redraws the shadow map. Ask once for each frame. */
  redrawShadow(change: ShadowChange): boolean {
    const module = this.#module;
    this.#check(
      module.exports.viewfit_redraw_shadow(this.#run, indexIn(SHADOW_CHANGES, change), module.result),
    );
    return module.intResult !== 0;
  }

  /** Says in a sentence why a value of the last plan is what it is, or what the governor is doing. */
  reason(about: Topic): string {
    const module = this.#module;
    this.#check(module.exports.viewfit_reason(this.#run, indexIn(TOPICS, about), module.result));
    return module.textAt(module.intResult);
  }

  /** Returns the policy's number under this key, with the profiles of the last step applied. */
  tunable(key: string): number {
    const module = this.#module;
    this.#check(
      module.withText(key, (text) => module.exports.viewfit_tunable(this.#run, text, module.result)),
    );
    return module.memory.getFloat64(module.result, true);
  }

  /** Starts afresh under another policy. A bad one throws a PolicyError, and the old one stays. */
  setPolicy(policy: Policy): void {
    const module = this.#module;
    this.#check(
      module.withText(textOf(policy), (text, size) =>
        module.exports.viewfit_set_policy(this.#run, text, size),
      ),
    );
  }

  dispose(): void {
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

  #check(status: number): void {
    if (status === 0) return;
    const message = this.#module.textAt(this.#module.exports.viewfit_message());
    if (status === BAD_POLICY) throw new PolicyError(message);
    throw new RangeError(message.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()));
  }
}
