import type { Stone } from "../pieces/stone.ts";
import { Case } from "./case.ts";

// The three squares that surround the board. A stone that reaches any of them is lost.

export class Border extends Case {
  override get blocksWalker(): boolean {
    return true;
  }

  override get toll(): number {
    return Infinity;
  }

  receiveStone(stone: Stone): void {
    stone.land("lost");
  }

  show(): string {
    return "border";
  }

  toJSON(): { kind: "border" } {
    return { kind: "border" };
  }
}

export class Start extends Case {
  receiveStone(stone: Stone): void {
    stone.land("lost");
  }

  show(): string {
    return "start";
  }

  toJSON(): { kind: "start" } {
    return { kind: "start" };
  }
}

export class Exit extends Case {
  override get ending(): "exit" {
    return "exit";
  }

  receiveStone(stone: Stone): void {
    stone.land("lost");
  }

  show(): string {
    return "exit";
  }

  toJSON(): { kind: "exit" } {
    return { kind: "exit" };
  }
}
