/** Sets properties of a game's objects for one frame, and then puts back what they were. */
export class Overrides {
  /** Each override has four entries: the object, the key, the game's value and ours. */
  readonly #log: unknown[] = [];
  #size = 0;

  set<Target extends object, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    const log = this.#log;
    log[this.#size++] = target;
    log[this.#size++] = key;
    log[this.#size++] = target[key];
    log[this.#size++] = value;
    target[key] = value;
  }

  /** What the game itself has set in the meantime stays. */
  undo(): void {
    const log = this.#log;
    for (let entry = this.#size - 4; entry >= 0; entry -= 4) {
      const target = log[entry] as Record<string, unknown>;
      const key = log[entry + 1] as string;
      if (target[key] === log[entry + 3]) target[key] = log[entry + 2];
    }
    log.fill(undefined, 0, this.#size);
    this.#size = 0;
  }
}
