/** The build puts the WebAssembly here, deflated and in base64. */
declare const PLANNER_WASM: string;

export type Status = number;
export type Address = number;

const BAD_POLICY = 1;

/** The policy cannot be used. The message is the one that the command line gives. */
export class PolicyError extends Error {
  override name = 'PolicyError';
}

/** viewfit.h documents each of these. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): Address;
  free(address: Address): void;
  viewfit_message(): Address;
  viewfit_create(policy: Address, size: number, options: Address, run: Address): Status;
  viewfit_destroy(run: Address): void;
  viewfit_set_policy(run: Address, policy: Address, size: number): Status;
  viewfit_tunable(run: Address, key: Address, value: Address): Status;
  viewfit_set_lever(run: Address, index: number, name: Address, steps: number, loss: number): Status;
  viewfit_step(run: Address, inputs: Address, nowMs: number, plan: Address): Status;
  viewfit_tick(run: Address, nowMs: number, changed: number, verdict: Address): Status;
  viewfit_observe(run: Address, timing: Address): Status;
  viewfit_observe_gpu(run: Address, frame: bigint, gpuMs: number): Status;
  viewfit_choose_lod(
    run: Address,
    cells: Address,
    count: number,
    distance: number,
    scale: number,
    lod: Address,
  ): Status;
  viewfit_dropped_mips(run: Address, side: number, cssSpan: number, dropped: Address): Status;
  viewfit_redraw_shadow(run: Address, change: number, redraw: Address): Status;
  viewfit_reason(run: Address, about: number, reason: Address): Status;
  viewfit_profile(run: Address, index: number): Address;
  viewfit_keep(run: Address, frames: number): Status;
  viewfit_last_moments(run: Address, text: Address, size: Address): Status;
  viewfit_mark(run: Address, text: Address): Status;
  viewfit_span(run: Address, name: Address, startMs: number, tookMs: number): Status;
  viewfit_report(run: Address, drawn: Address): Status;
}

/** Holds the compiled planner, which all runs share. */
export class Module {
  static #loading: Promise<Module> | undefined;

  /** A call's arguments and its results lie at these, until the next call. Each has room for any struct. */
  readonly argument: Address;
  readonly result: Address;
  readonly exports: Exports;
  /** It is another one after the memory has grown, which any call may make it do. */
  memory: DataView;

  static load(): Promise<Module> {
    Module.#loading ??= Module.#compile();
    return Module.#loading;
  }

  static async #compile(): Promise<Module> {
    const deflated = new Blob([Uint8Array.from(atob(PLANNER_WASM), (letter) => letter.charCodeAt(0))]);
    const bytes = await new Response(
      deflated.stream().pipeThrough(new DecompressionStream('deflate')),
    ).arrayBuffer();
    let module: Module | undefined;
    const env = {
      emscripten_notify_memory_growth(): void {
        if (module) module.memory = new DataView(module.exports.memory.buffer);
      },
      /** It stands in for strtod(). Only the JSON reader calls it, with a text that it has found to be one number. */
      readNumber(address: Address, end: Address): number {
        const text = module?.textAt(address) ?? '';
        module?.memory.setUint32(end, address + text.length, true);
        return Number(text);
      },
      writeNumber(value: number, address: Address): number {
        const text = String(value);
        for (let at = 0; at < text.length; at++) module?.memory.setUint8(address + at, text.charCodeAt(at));
        return text.length;
      },
    };
    // The C library asks for the environment as it starts, into memory that is still zero, and so finds none.
    const wasi_snapshot_preview1 = { environ_sizes_get: () => 0, environ_get: () => 0 };
    const { instance } = await WebAssembly.instantiate(bytes, { env, wasi_snapshot_preview1 });
    module = new Module(instance.exports as unknown as Exports);
    return module;
  }

  private constructor(exports: Exports) {
    exports._initialize();
    this.exports = exports;
    this.argument = exports.malloc(512);
    this.result = exports.malloc(512);
    this.memory = new DataView(exports.memory.buffer);
  }

  get intResult(): number {
    return this.memory.getInt32(this.result, true);
  }

  textAt(address: Address): string {
    const rest = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Throws for a call that has failed. */
  check(status: Status): void {
    if (status === 0) return;
    const message = this.textAt(this.exports.viewfit_message());
    if (status === BAD_POLICY) throw new PolicyError(message);
    throw new RangeError(message.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()));
  }

  /** Lends the text to `use` as a C string. */
  withText<Result>(text: string, use: (address: Address, size: number) => Result): Result {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.exports.malloc(bytes.length);
    if (!address) throw new RangeError('The text is too long.');
    new Uint8Array(this.memory.buffer).set(bytes, address);
    try {
      return use(address, bytes.length - 1);
    } finally {
      this.exports.free(address);
    }
  }
}
