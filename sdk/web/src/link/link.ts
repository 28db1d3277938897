// Only a game that is given a `link` loads this file.
import type { Address, Module, Status } from '../planner/module.js';
import { Struct } from '../planner/structs.js';
import type { RunOptions, Wishes } from '../planner/types.js';
import { Socket } from './socket.js';

/** viewfit.h documents each of these. */
interface Exports {
  viewfit_link_open(run: Address, hello: Address): Status;
  viewfit_link_close(run: Address): Status;
  viewfit_link_receive(run: Address, message: Address, size: number): Status;
  viewfit_link_take(run: Address, message: Address, size: Address): Status;
  viewfit_link_wishes(run: Address, wishes: Address): Status;
  viewfit_link_pictured(run: Address): Status;
}

const helloStruct = new Struct({
  canRepeat: 'int32',
  name: 'int32',
  engine: 'int32',
  shots: 'int32',
  shotCount: 'int32',
});

const wishesStruct = new Struct({
  cssWidth: 'int32',
  cssHeight: 'int32',
  shot: 'int32',
  repeats: 'int32',
  frame: 'int32',
  restart: 'int32',
  picture: 'int32',
  pixelRatio: 'double',
});

/** A name has at most 200 bytes, and a letter at most four. */
function shortened(name: string): string {
  return Array.from(name).slice(0, 50).join('');
}

/** Carries a run's messages to Viewfit and back. Nothing that goes wrong here reaches the game. */
export class Link {
  /** It is called when the wishes have changed, for a game that does not draw at each refresh. */
  onWish: (() => void) | undefined;

  readonly #module: Module;
  readonly #exports: Exports;
  readonly #run: Address;
  readonly #options: RunOptions;
  readonly #socket: Socket;
  /** With no frame wished for, they stay the same until Viewfit next speaks. */
  #wishes: Wishes | undefined;

  /** Use `createRun({ link })`. */
  constructor(module: Module, run: Address, options: RunOptions) {
    this.#module = module;
    this.#exports = module.exports as unknown as Exports;
    this.#run = run;
    // Viewfit knows a game again by its name, and a title may change.
    this.#options = { ...options, name: options.name ?? globalThis.document?.title };
    this.#socket = new Socket(options.link ?? '', {
      open: () => this.#open(),
      receive: (message) => this.#receive(message),
      take: () => this.#take(),
      close: () => this.#close(),
    });
  }

  get isOpen(): boolean {
    return this.#socket.isOpen;
  }

  /** Read them before each step. */
  get wishes(): Wishes {
    if (this.#wishes?.frame === false) return this.#wishes;
    const module = this.#module;
    module.memory.setUint32(module.result, wishesStruct.size, true);
    module.check(this.#exports.viewfit_link_wishes(this.#run, module.result));
    const { shot, repeats, frame, restart, picture, ...screen } = wishesStruct.read(
      module.memory,
      module.result,
    );
    this.#wishes = {
      screen: screen.cssWidth > 0 ? screen : undefined,
      shot: shot > 0 ? this.#options.shots?.[shot - 1] : undefined,
      repeats,
      frame: frame !== 0,
      restart: restart !== 0,
      picture: picture !== 0,
    };
    return this.#wishes;
  }

  /** Answers the wish for a picture with a PNG of the last step's frame. */
  sendPicture(png: Blob | Promise<Blob | null>): void {
    if (!this.isOpen) return;
    this.#module.check(this.#exports.viewfit_link_pictured(this.#run));
    this.#socket.sendLater(Promise.resolve(png));
  }

  dispose(): void {
    this.onWish = undefined;
    this.#socket.dispose();
  }

  #open(): void {
    const module = this.#module;
    const { name = '', engine = '', shots = [], canRepeat } = this.#options;
    // The texts follow one another, behind room for the list of the shots' addresses.
    const texts = [' '.repeat(4 * shots.length), shortened(name), shortened(engine), ...shots];
    module.withText(texts.join('\0'), (list) => {
      let end = list;
      const [, nameAt, engineAt, ...shotsAt] = texts.map((text) => {
        const start = end;
        end += new TextEncoder().encode(text).length + 1;
        return start;
      });
      for (const [index, address] of shotsAt.entries())
        module.memory.setUint32(list + 4 * index, address, true);
      const hello = {
        canRepeat: canRepeat ? 1 : 0,
        name: nameAt,
        engine: engineAt,
        shots: list,
        shotCount: shots.length,
      };
      module.check(
        this.#exports.viewfit_link_open(this.#run, helloStruct.write(module.memory, module.argument, hello)),
      );
    });
  }

  #receive(message: string): void {
    const module = this.#module;
    module.check(
      module.withText(message, (text, size) => this.#exports.viewfit_link_receive(this.#run, text, size)),
    );
    this.#notify();
  }

  #take(): string {
    const module = this.#module;
    module.check(this.#exports.viewfit_link_take(this.#run, module.result, module.argument));
    return module.textAt(module.intResult);
  }

  #close(): void {
    this.#exports.viewfit_link_close(this.#run);
    this.#notify();
  }

  #notify(): void {
    this.#wishes = undefined;
    this.onWish?.();
  }
}
