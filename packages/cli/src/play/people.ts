import type { Seat, Session } from "@parlour/core";
import { listed } from "@parlour/core/internal";
import { glossary } from "../terminal/layout.ts";
import { printable, wrap } from "../terminal/text.ts";
import type { Narrator } from "./narrator.ts";
import { ask, heard, WrongAnswer, type Console } from "./questions.ts";

const MOST_MOVES_OFFERED = 9;

/** The people at the table: asks them for moves, and answers their calls for help. */
export class People {
  readonly #session: Session;
  readonly #narrator: Narrator;
  readonly #console: Console;

  constructor(session: Session, narrator: Narrator, console: Console) {
    this.#session = session;
    this.#narrator = narrator;
    this.#console = console;
  }

  /** Waits for the go-ahead for a move such as `flip`. True means that the rest of the game should play itself. */
  async allowTableMove(move: string): Promise<boolean> {
    const { input, output } = this.#console;
    const { cyan, dim } = output.colours;
    const prompt = input.hasKeys
      ? `${cyan(`Press any key to ${move}.`)} ${dim("a: play it all out · ?: help · q: quit")}`
      : `Press Enter to ${move} (a: play it all out, help, q: quit).`;
    for (;;) {
      const answer = heard(await input.key([prompt])).toLowerCase();
      if (!this.#obey(answer)) return answer === "a" || answer === "all";
    }
  }

  /** Asks a seat until it has made a legal move. */
  async makeMove(seat: Seat): Promise<void> {
    await ask(this.#console, this.#question(seat), (answer) => {
      if (this.#obey(answer.toLowerCase())) return undefined;
      if (answer === "") throw new WrongAnswer('Type a move, or "help" to see what there is.');
      return this.#session.play(answer);
    });
  }

  #question(seat: Seat): string {
    const scene = this.#narrator.scene(seat);
    const { moves } = this.#session;
    const offer = moves.length <= MOST_MOVES_OFFERED ? ` (${printable(listed(moves, "or"))})` : "";
    return this.#narrator.screen.question?.(scene, seat) ?? `${scene.nameOf(seat)}, your move${offer}:`;
  }

  /** Carries out an answer that is a command rather than a move, and says whether it was one. */
  #obey(answer: string): boolean {
    if (answer !== "help" && answer !== "?") return false;
    const { output } = this.#console;
    const { howToPlay, notation } = this.#session.game.words;
    const commands = [
      ["help", "Shows this."],
      ["q", "Quits."],
    ] as const;
    output.print(["", ...howToPlay.flatMap((paragraph) => [...wrap(paragraph, output.width), ""])]);
    output.print([...glossary([...notation.guide, ...commands], output.width), ""]);
    return true;
  }
}
