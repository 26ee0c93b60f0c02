import type { Stone } from "../pieces/stone.ts";
import { Case, type SquareView } from "./case.ts";

export class Mine extends Case<SquareView> {
  #isActive: boolean;

  constructor(isActive = true) {
    super();
    this.#isActive = isActive;
  }

  get isActive(): boolean {
    return this.#isActive;
  }

  override get ending(): "mine" | null {
    return this.#isActive ? "mine" : null;
  }

  override get toll(): number {
    return this.#isActive ? 1 : 0;
  }

  receiveStone(stone: Stone): void {
    if (this.#isActive) stone.land("disarmed");
    this.#isActive = false;
  }

  show(): string {
    return "*";
  }

  toJSON(): SquareView {
    return { kind: "mine", active: this.#isActive };
  }

  override clone(): Mine {
    return new Mine(this.#isActive);
  }
}
