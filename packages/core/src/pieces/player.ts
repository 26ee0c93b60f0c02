import type { Sitter } from "../engine/definition/input.ts";

/** Someone at the table. Each game's players add what they hold. */
export class Player implements Sitter {
  readonly #name: string;
  readonly #isComputer: boolean;

  constructor({ name, isComputer = false }: { readonly name: string; readonly isComputer?: boolean }) {
    this.#name = name;
    this.#isComputer = isComputer;
  }

  get name(): string {
    return this.#name;
  }

  get isComputer(): boolean {
    return this.#isComputer;
  }

  show(): string {
    return this.#isComputer ? `${this.#name} (computer)` : this.#name;
  }

  toJSON(): object {
    return { name: this.#name, isComputer: this.#isComputer };
  }
}
