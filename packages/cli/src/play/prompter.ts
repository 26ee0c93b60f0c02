import type { Offer, Seat } from "@parlour/core";
import { listed } from "@parlour/core/internal/basics";
import { isInRange } from "@parlour/core/internal/engine";
import type { TableClient, Wish } from "@parlour/table/internal";
import { glossary } from "../terminal/layout.ts";
import { ask, heard, WrongAnswer, type Console } from "../terminal/questions.ts";
import { printable, wrap } from "../terminal/text.ts";
import type { Narrator } from "./narrator.ts";

const MOST_MOVES_OFFERED = 9;
const WORDS = ["help", "hint", "undo"];

/** Asks the people at the terminal what they want, and sends it to the table. */
export class Prompter {
  readonly #client: TableClient;
  readonly #narrator: Narrator;
  readonly #console: Console;

  constructor(client: TableClient, narrator: Narrator, console: Console) {
    this.#client = client;
    this.#narrator = narrator;
    this.#console = console;
  }

  /** Asks for the next move. The answer may change the game, or only bring a word of help. */
  async prompt(): Promise<void> {
    const { toMove, playOut } = this.#client.state;
    if (toMove === null) return this.#askToGoOn();
    if (playOut === "to-end")
      this.#console.output.say("This choice will stand while the rest is played out.");
    await this.#askForMove(this.#question(toMove), "");
  }

  /** For a move such as `flip`, which needs only a go-ahead. */
  async #askToGoOn(): Promise<void> {
    const { input, output } = this.#console;
    const { cyan, dim } = output.colours;
    const [move = ""] = this.#client.state.moves;
    const prompt = input.hasKeys
      ? `${cyan(`Press any key to ${move}.`)} ${dim("a: play it all out · q: quit · or type help or undo")}`
      : `Press any key and Enter to ${move} (a: play it all out, undo, help, q: quit).`;
    const answer = heard(await input.key([prompt], WORDS)).toLowerCase();
    try {
      if (await this.#obey(answer)) return;
      await this.#send(
        answer === "a" || answer === "all" ? { type: "play-out", playOut: "to-end" } : { type: "move", move },
      );
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw error;
      output.say(error.message, output.colours.yellow);
    }
  }

  /** Asks until the game has changed. `start` is what an earlier question has already had of the move. */
  #askForMove(question: string, start: string): Promise<true> {
    const { screen } = this.#narrator;
    const { state } = this.#client;
    const read = async (answer: string): Promise<true | undefined> => {
      if (await this.#obey(answer.toLowerCase())) return this.#client.state.at !== state.at || undefined;
      if (answer === "" && start === "")
        throw new WrongAnswer('Type a move, or "help" to see what there is.');
      const followUp = screen.followUp?.(answer.toLowerCase(), this.#narrator.canvas(state));
      if (followUp !== undefined) return this.#askForMove(followUp, answer);
      // A whole move overrides its start: that is how to change one's mind, and what a shifted arrow gives.
      const isWhole = state.moves.includes(answer) || answer === "resign";
      await this.#send({ type: "move", move: isWhole ? answer : `${start} ${answer}` });
      return true;
    };
    return ask(this.#console, question, read, screen.shortcuts);
  }

  #question(seat: Seat): string {
    const { state } = this.#client;
    const canvas = this.#narrator.canvas(state);
    const choices = choicesIn(state);
    const offer = choices.length <= MOST_MOVES_OFFERED ? ` (${printable(listed(choices, "or"))})` : "";
    return this.#narrator.screen.question?.(canvas, seat) ?? `${canvas.nameOf(seat)}, your move${offer}:`;
  }

  /** Carries out an answer that is one of the words rather than a move, and says whether it was. */
  async #obey(answer: string): Promise<boolean> {
    if (answer === "help" || answer === "?") this.#help();
    else if (answer === "undo" || answer === "hint") await this.#send({ type: answer });
    else return false;
    if (answer === "hint") this.#console.output.say(this.#narrator.words(this.#client.state).hint ?? "");
    return true;
  }

  async #send(wish: Wish): Promise<void> {
    const refusal = await this.#client.send({ ...wish, at: this.#client.state.at });
    if (refusal) throw new WrongAnswer(refusal.message);
  }

  #help(): void {
    const { input, output } = this.#console;
    const { game, screen } = this.#narrator;
    const { can } = this.#client.state;
    const entries = [
      ...game.words.notation.guide,
      ...(input.hasKeys ? (screen.keys ?? []) : []),
      ...("hint" in can ? [["hint", "Suggests a move, and says why."] as const] : []),
      ...("undo" in can ? [["undo", "Takes back your last move."] as const] : []),
      ["help", "Shows this."] as const,
      ["q", "Quits."] as const,
    ];
    output.print([
      "",
      ...game.words.howToPlay.flatMap((paragraph) => [...wrap(paragraph, output.width), ""]),
    ]);
    output.print([...glossary(entries, output.width), ""]);
  }
}

/** A range stands in for the few amounts that are listed. */
function choicesIn({ moves, amount }: Offer): readonly string[] {
  if (!amount || amount.min === amount.max) return moves;
  return [
    ...moves.filter((move) => !isInRange(move, amount)),
    `${amount.move} <${amount.min} to ${amount.max}>`,
  ];
}
