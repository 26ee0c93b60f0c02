import { botsFor } from "@parlour/bots";
import { hintFor } from "@parlour/bots/internal/seats";
import type { Seat, Session } from "@parlour/core";
import { listed } from "@parlour/core/internal/basics";
import { breathe } from "../terminal/interrupt.ts";
import { glossary } from "../terminal/layout.ts";
import { printable, wrap } from "../terminal/text.ts";
import type { Narrator } from "./narrator.ts";
import { ask, heard, WrongAnswer, type Console } from "../terminal/questions.ts";

const MOST_MOVES_OFFERED = 9;

/** What came of a command at a prompt: the question stands, or the game has gone back to an earlier one. */
type Obeyed = "answered" | "undone";

const COMMANDS = ["help", "hint", "undo"];

/** The people at the table: asks them for moves, and answers their calls for help, a hint or an undo. */
export class People {
  readonly #session: Session;
  readonly #narrator: Narrator;
  readonly #console: Console;

  constructor(session: Session, narrator: Narrator, console: Console) {
    this.#session = session;
    this.#narrator = narrator;
    this.#console = console;
  }

  /** Waits for the go-ahead for a move such as `flip`. "all" means that the rest of the game should play itself. */
  async allowTableMove(move: string): Promise<"go" | "all" | "undone"> {
    const { input, output } = this.#console;
    const { cyan, dim } = output.colours;
    const prompt = input.hasKeys
      ? `${cyan(`Press any key to ${move}.`)} ${dim("a: play it all out · q: quit · or type help or undo")}`
      : `Press any key and Enter to ${move} (a: play it all out, undo, help, q: quit).`;
    for (;;) {
      const answer = heard(await input.key([prompt], COMMANDS)).toLowerCase();
      const obeyed = await this.#obey(answer);
      if (obeyed === "undone") return obeyed;
      if (!obeyed) return answer === "a" || answer === "all" ? "all" : "go";
    }
  }

  /** Asks a seat until it has made a legal move, and gives that move, or null after an undo. */
  makeMove(seat: Seat): Promise<string | null> {
    return this.#askForMove(this.#question(seat), "");
  }

  /** `start` is what an earlier question has already had of the move. */
  #askForMove(question: string, start: string): Promise<string | null> {
    const { screen } = this.#narrator;
    const read = async (answer: string): Promise<string | null | undefined> => {
      const obeyed = await this.#obey(answer.toLowerCase());
      if (obeyed) return obeyed === "undone" ? null : undefined;
      if (answer === "" && start === "")
        throw new WrongAnswer('Type a move, or "help" to see what there is.');
      const followUp = screen.followUp?.(answer.toLowerCase(), this.#narrator.canvas(this.#session.toMove));
      if (followUp !== undefined) return this.#askForMove(followUp, answer);
      // A whole move overrides its start: that is how to change one's mind, and what a shifted arrow gives.
      const isWhole = this.#session.moves.includes(answer) || answer === "resign";
      return this.#session.play(isWhole ? answer : `${start} ${answer}`).move;
    };
    return ask(this.#console, question, read, screen.shortcuts);
  }

  #question(seat: Seat): string {
    const canvas = this.#narrator.canvas(seat);
    const { moves } = this.#session;
    const offer = moves.length <= MOST_MOVES_OFFERED ? ` (${printable(listed(moves, "or"))})` : "";
    return this.#narrator.screen.question?.(canvas, seat) ?? `${canvas.nameOf(seat)}, your move${offer}:`;
  }

  /** Carries out an answer that is a command rather than a move. */
  async #obey(answer: string): Promise<Obeyed | undefined> {
    if (answer === "undo") return this.#undo();
    if (answer === "hint") await this.#hint();
    else if (answer === "help" || answer === "?") this.#help();
    else return undefined;
    return "answered";
  }

  #undo(): Obeyed {
    const { output } = this.#console;
    const { undoable = true } = this.#session.game.rules;
    if (this.#session.undo()) return "undone";
    const reason = undoable
      ? "There is no move to take back."
      : "This game has no undo: it would give its secrets away.";
    output.say(reason, output.colours.yellow);
    return "answered";
  }

  async #hint(): Promise<void> {
    const hint = await hintFor(this.#session, botsFor(this.#session.game), { breathe });
    this.#console.output.say(
      hint ? `Hint: ${hint.move}. ${hint.reason}` : "There is nothing to decide: this is all luck.",
    );
  }

  #help(): void {
    const { input, output } = this.#console;
    const { words, rules } = this.#session.game;
    const keys = input.hasKeys ? (this.#narrator.screen.keys ?? []) : [];
    const commands: (readonly [string, string])[] = [
      ["hint", "Suggests a move, and says why."],
      ...(rules.undoable === false ? [] : [["undo", "Takes back your last move."] as const]),
      ["help", "Shows this."],
      ["q", "Quits."],
    ];
    output.print(["", ...words.howToPlay.flatMap((paragraph) => [...wrap(paragraph, output.width), ""])]);
    output.print([...glossary([...words.notation.guide, ...keys, ...commands], output.width), ""]);
  }
}
