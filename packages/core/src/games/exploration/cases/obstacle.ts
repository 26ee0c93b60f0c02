import type { Stone } from "../pieces/stone.ts";
import { Case, type SquareView } from "./case.ts";

export class Obstacle extends Case<SquareView> {
  #resistance: number;

  constructor(resistance: number) {
    super();
    this.#resistance = resistance;
  }

  get resistance(): number {
    return this.#resistance;
  }

  override get blocksWalker(): boolean {
    return this.#resistance > 0;
  }

  override get toll(): number {
    return this.#resistance;
  }

  receiveStone(stone: Stone): void {
    if (this.#resistance === 0) return;
    this.#resistance--;
    stone.land("chipped");
  }

  show(): string {
    return `#${this.#resistance}`;
  }

  toJSON(): SquareView {
    return { kind: "obstacle", resistance: this.#resistance };
  }

  override clone(): Obstacle {
    return new Obstacle(this.#resistance);
  }
}
