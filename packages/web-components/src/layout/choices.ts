import type { Choosable } from "@parlour/core";
import type { Picker } from "../frame/picker.ts";
import { classes } from "./attributes.ts";
import type { Scene } from "../frame/scene.ts";

/** How one card, die or square stands to the decision in hand. */
export interface Choice {
  readonly isOffered: boolean;
  /** Undefined unless it is an item of a pick. */
  readonly isPicked: boolean | undefined;
  readonly classes: string;
  readonly press: () => void;
}

/** Matches the moves that a layout carries with those that are legal now. */
export class Choices {
  readonly #scene: Scene;
  readonly #picker: Picker;
  readonly #play: (move: string) => unknown;

  constructor(scene: Scene, picker: Picker, play: (move: string) => unknown) {
    this.#scene = scene;
    this.#picker = picker;
    this.#play = play;
  }

  isOffered({ move }: Choosable): boolean {
    const { moves, pick } = this.#scene;
    return move !== undefined && (moves.includes(move) || !!pick?.from.includes(move));
  }

  /** `key` tells it from every other piece on the table. */
  of(piece: Choosable, key: string): Choice {
    const { move, isMarked } = piece;
    const { moves, pick, toMove, hinted, heldChoice } = this.#scene;
    const isOffered = this.isOffered(piece);
    const isItem = move !== undefined && !!pick?.from.includes(move);
    const isDeciding = toMove !== null && moves.length > 0;
    const isPicked = isItem ? this.#picker.has(key) : undefined;
    return {
      isOffered,
      isPicked,
      classes: classes({
        offered: isOffered,
        barred: isDeciding && move !== undefined && !isOffered,
        picked: isPicked ?? names(heldChoice, move),
        hinted: isOffered && (isItem ? names(hinted, move) : hinted === move),
        marked: isMarked,
      }),
      press: () => {
        if (isItem) this.#picker.toggle(key, move);
        // A move that isn't legal is sent too, so that the rules say why.
        else if (move !== undefined && (isOffered || (isDeciding && !pick))) this.#play(move);
      },
    };
  }
}

/** Whether `choice` is the move, or a pick that has it as an item. */
function names(choice: string | null, move: string | undefined): boolean {
  return move !== undefined && choice !== null && (choice === move || choice.split(" ").includes(move, 1));
}
