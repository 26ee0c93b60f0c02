import type { Offer, Seat } from "@parlour/core";
import { listed, quoted } from "@parlour/core/internal/basics";
import { isInRange } from "@parlour/core/internal/engine";
import type { TableClient } from "@parlour/table/internal";
import type { FollowUp, Question } from "../screens/screen.ts";
import type { LineKeys } from "../terminal/input.ts";
import { ask, askForKey, COMMON_KEYS, explaining, WrongAnswer, type Console } from "../terminal/questions.ts";
import { printable } from "../terminal/text.ts";
import type { Narrator } from "./narrator.ts";
import type { Requests } from "./requests.ts";

const MOST_MOVES_OFFERED = 9;

/** Asks the people at the terminal what they want, and sends it to the table. */
export class Prompter {
  readonly #client: TableClient;
  readonly #narrator: Narrator;
  readonly #console: Console;
  readonly #requests: Requests;

  constructor(client: TableClient, narrator: Narrator, console: Console, requests: Requests) {
    this.#client = client;
    this.#narrator = narrator;
    this.#console = console;
    this.#requests = requests;
  }

  /** Asks for the next move. The answer may change the game, or only bring a word of help. */
  async prompt(): Promise<void> {
    const { toMove, playOut } = this.#client.state;
    if (toMove === null) return explaining(this.#console, () => this.#askToGoOn());
    if (playOut === "to-end")
      this.#console.output.say("This choice will stand while the rest is played out.");
    await this.#askForMove(this.#question(toMove));
  }

  /** Asks until there is a yes or a no, or until `undo` has reopened the game. */
  askToPlayAgain(): Promise<"yes" | "no" | "reopened"> {
    const read = async (answer: string): Promise<"yes" | "no" | "reopened" | undefined> => {
      if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer) ? "yes" : "no";
      if (await this.#requests.obey(answer)) return this.#client.state.outcome ? undefined : "reopened";
      const suggestion = this.#requests.suggestionFor(answer);
      throw new WrongAnswer(`${answer === "" ? "That" : quoted(answer)} is not y or n.${suggestion}`);
    };
    return ask(this.#console, "Play again? (y/n)", read, {
      shortcuts: { ...COMMON_KEYS, y: "yes", n: "no" },
    });
  }

  /** For a move such as `flip`, which needs only a go-ahead. */
  async #askToGoOn(): Promise<void> {
    const { input, output } = this.#console;
    const { cyan, dim } = output.colours;
    const { moves, can, change } = this.#client.state;
    const [move = ""] = moves;
    // A decision that can't be taken back, such as a bet, is never made for anyone.
    const [playOut, offer] =
      "undo" in can
        ? (["to-end", "play it all out"] as const)
        : (["to-decisions", `always ${move}`] as const);
    const prompt = input.hasKeys
      ? `${cyan(`Press any key to ${move}.`)} ${dim(`a: ${offer} · ?: help · q: quit`)}`
      : `Press any key and Enter to ${move} (a: ${offer}, ${"undo" in can ? "undo, " : ""}help, q: quit).`;
    // Until there is something to redo, r is the natural key for a roll.
    const words = this.#requests.words.filter(
      (word) => word !== "redo" || change === "undo" || change === "redo",
    );

    const { answer, isWord } = await askForKey(this.#console, prompt, words, { a: "all" });
    if (await this.#requests.obey(answer)) return;
    if (/^a(ll)?$/i.test(answer)) await this.#requests.send({ type: "play-out", playOut });
    else if (answer !== "" || !isWord)
      await this.#requests.send({ type: "move", move: isWord ? answer : move });
  }

  /** Asks until the game has changed. */
  #askForMove({ text, keys }: Question): Promise<true> {
    const read = async (answer: string): Promise<true | undefined> => {
      if (answer === "") throw new WrongAnswer('Type a move, or "help" to see what there is.');
      return (await this.#carryOut(answer, answer)) || undefined;
    };
    return ask(this.#console, text, read, this.#withCommonKeys(keys));
  }

  /** Asks for the rest of a move, and says whether the game has changed. In a terminal, an empty answer goes back. */
  #askForRest({ text, keys, moveFor }: FollowUp): Promise<boolean> {
    const { moves } = this.#client.state;
    const read = async (answer: string): Promise<boolean | undefined> => {
      if (answer === "" && this.#console.input.hasKeys) return false;
      // A whole move overrides its start: that is how to change one's mind, and what a shifted arrow gives.
      const isWhole = moves.includes(answer) || answer === "resign";
      return (await this.#carryOut(answer, isWhole ? answer : moveFor(answer))) || undefined;
    };
    const rewrite: LineKeys["rewrite"] = (key, line) =>
      key === "escape" ? "\r" : keys?.rewrite?.(key, line);
    return ask(this.#console, text, read, this.#withCommonKeys({ ...keys, rewrite }));
  }

  /** Takes an answer as a request, as the start of a move, or else as `move`. Says whether the game has changed. */
  async #carryOut(answer: string, move: string): Promise<boolean> {
    const { state } = this.#client;
    if (await this.#requests.obey(answer)) return this.#client.state.at !== state.at;
    const followUp = this.#narrator.screen.followUp?.(answer.toLowerCase(), this.#narrator.canvas(state));
    if (followUp) return this.#askForRest(followUp);
    await this.#requests.send({ type: "move", move });
    return true;
  }

  /** A game whose moves begin with such a key keeps it for typing them. */
  #withCommonKeys(keys: LineKeys = {}): LineKeys {
    const { moves } = this.#client.state;
    const free = Object.entries(COMMON_KEYS).filter(([key]) =>
      moves.every((move) => !move.toLowerCase().startsWith(key)),
    );
    return { ...keys, shortcuts: { ...Object.fromEntries(free), ...keys.shortcuts } };
  }

  #question(seat: Seat): Question {
    const { state } = this.#client;
    const { game, screen } = this.#narrator;
    const canvas = this.#narrator.canvas(state);
    const own = screen.question?.(canvas, seat);
    if (own) return own;
    const choices = choicesIn(state);
    const offer = choices.length <= MOST_MOVES_OFFERED ? ` (${listed(choices, "or")})` : "";
    const asked = game.words.question?.(state.view, canvas.nameOf(seat));
    return { text: printable(asked ? asked + offer : `${canvas.nameOf(seat)}, your move${offer}:`) };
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
