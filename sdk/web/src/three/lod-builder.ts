import type { Job, Lod } from '../simplifier/messages.js';
import type { Chain, Copies } from './chain.js';
import type { Item } from './item.js';

/** The build puts the worker's code here. */
declare const SIMPLIFIER_WORKER: string;

/** Copying this many for the worker takes the page a few milliseconds. */
const VERTICES_IN_A_BATCH = 100_000;

/** Has a worker build chains, a batch at a time and between frames. The worker lives only while there is work. */
export class LodBuilder {
  readonly #onBuilt: () => void;
  readonly #waiting: [Chain, Item][] = [];
  readonly #stop = new AbortController();
  #working: Promise<void> | undefined;

  constructor(onBuilt: () => void) {
    this.#onBuilt = onBuilt;
  }

  get isBusy(): boolean {
    return this.#working !== undefined;
  }

  add(chain: Chain, item: Item): void {
    if (this.#stop.signal.aborted) return;
    this.#waiting.push([chain, item]);
    this.#working ??= this.#work();
  }

  async built(): Promise<void> {
    await this.#working;
  }

  dispose(): void {
    this.#stop.abort();
    this.#waiting.length = 0;
  }

  async #work(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    const address = URL.createObjectURL(new Blob([SIMPLIFIER_WORKER], { type: 'text/javascript' }));
    let worker: Worker | undefined;
    try {
      worker = new Worker(address, { name: 'viewfit' });
      const failure = this.#failureOf(worker);
      while (this.#waiting.length > 0) await Promise.race([failure, this.#buildBatch(worker)]);
    } catch (error) {
      // A page's content security policy can forbid the worker, and the other levers work without it.
      if (!this.#stop.signal.aborted)
        console.error(`viewfit: meshes keep every triangle, since ${(error as Error).message}`);
      this.dispose();
    }
    worker?.terminate();
    URL.revokeObjectURL(address);
    this.#working = undefined;
  }

  #failureOf(worker: Worker): Promise<never> {
    const failure = new Promise<never>((_, reject) => {
      this.#stop.signal.onabort = reject;
      worker.onerror = (event) => {
        event.preventDefault();
        reject(
          new Error(
            `their worker failed: ${event.message ?? 'the page does not allow workers from blob: addresses'}`,
          ),
        );
      };
    });
    failure.catch(() => undefined);
    return failure;
  }

  async #buildBatch(worker: Worker): Promise<void> {
    const copies: Copies = { arrays: new Map(), images: new Map() };
    const chains: Chain[] = [];
    const jobs: Promise<Job>[] = [];
    for (let vertices = 0; vertices < VERTICES_IN_A_BATCH && this.#waiting.length > 0; ) {
      const [chain, item] = this.#waiting.pop() as [Chain, Item];
      if (!isReadable(item)) continue;
      chains.push(chain);
      jobs.push(chain.jobFor(item, copies));
      vertices += item.shape.geometry.attributes.position.count;
    }
    const message = await Promise.all(jobs);
    const images = (await Promise.all(copies.images.values())).filter((image) => image !== undefined);
    const built = await new Promise<Lod[][]>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(message, [
        ...images,
        ...Array.from(copies.arrays.values(), (array) => array.buffer),
      ]);
    });
    for (const [place, chain] of chains.entries()) chain.take(built[place]);
    this.#onBuilt();
  }
}

/** A game may free its arrays once they are uploaded. Half floats and values for each instance are left alone. */
function isReadable({ shape }: Item): boolean {
  const { index, attributes } = shape.geometry;
  const isPlain = (attribute: object): boolean =>
    !('isFloat16BufferAttribute' in attribute || 'isInstancedBufferAttribute' in attribute);
  return (
    !shape.isDynamic &&
    [index ?? attributes.position, ...Object.values(attributes)].every((each) => each.array && isPlain(each))
  );
}
