import { Case, type SquareView } from "./case.ts";

export class Empty extends Case<SquareView> {
  receiveStone(): void {
    // It flies on.
  }

  show(): string {
    return ".";
  }

  toJSON(): SquareView {
    return { kind: "empty" };
  }
}
