const CAPACITY = 2 ** 20;

/**
 * Lines that a worker leaves in shared memory, where they can be read even when it is stuck or gone. A message for each
 * would do that too, but would make the quickest games markedly slower.
 */
export class Outbox {
  readonly memory: SharedArrayBuffer;
  readonly #filled: Int32Array;
  readonly #bytes: Buffer;

  constructor(memory = new SharedArrayBuffer(CAPACITY)) {
    this.memory = memory;
    this.#filled = new Int32Array(memory, 0, 1);
    this.#bytes = Buffer.from(memory, this.#filled.byteLength);
  }

  /** Says whether there was room. */
  add(line: string): boolean {
    const filled = Atomics.load(this.#filled, 0);
    if (filled + Buffer.byteLength(line) >= this.#bytes.length) return false;
    Atomics.store(this.#filled, 0, filled + this.#bytes.write(`${line}\n`, filled));
    return true;
  }

  get lines(): string[] {
    return this.#bytes.toString("utf8", 0, Atomics.load(this.#filled, 0)).split("\n").slice(0, -1);
  }

  /** Only while the worker is idle. */
  clear(): void {
    Atomics.store(this.#filled, 0, 0);
  }
}
