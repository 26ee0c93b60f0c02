import type { Offer, Seat } from "@parlour/core";
import { isInRange } from "@parlour/core/internal/engine";
import type { TableClient } from "@parlour/table/internal";
import { spoken } from "../reader/language.ts";
import type { FollowUp, Question } from "../screens/screen.ts";
import { answerIn, answerOrInitialIn, keyFor, spellingsOf, wordFor } from "../prompts/answers.ts";
import type { LineKeys, Shortcuts } from "../prompts/input.ts";
import { terminalPhrases } from "../prompts/phrases.ts";
import { ask, askForKey, COMMON_KEYS, explaining, InputEnded, WrongAnswer } from "../prompts/questions.ts";
import type { Console } from "../prompts/questions.ts";
import { printable } from "../terminal/text.ts";
import type { Narrator } from "./narrator.ts";
import { promptPhrases } from "./phrases.ts";
import { Requests } from "./requests.ts";
import type { Sitting } from "./sitting.ts";

const MOST_MOVES_OFFERED = 9;

/** Asks the people at the terminal what they want, and sends it to the table. */
export class Prompter {
  readonly #client: TableClient;
  readonly #narrator: Narrator;
  readonly #console: Console;
  readonly #requests: Requests;

  constructor(sitting: Sitting) {
    this.#client = sitting.client;
    this.#narrator = sitting.narrator;
    this.#console = sitting.console;
    this.#requests = new Requests(sitting);
  }

  /** Asks for the next move. The answer may change the game, or only bring a word of help. */
  async prompt(): Promise<void> {
    const { toMove, playOut } = this.#client.state;
    if (toMove === null) return explaining(this.#console, () => this.#askToGoOn());
    if (playOut === "to-end") this.#console.output.say(spoken(promptPhrases).choiceStands);
    await this.#askForMove(this.#question(toMove));
  }

  /** Asks until there is a yes or a no, or until `undo` has reopened the game. */
  askToPlayAgain(): Promise<"yes" | "no" | "reopened"> {
    const say = spoken(promptPhrases);
    const [yes, no] = [keyFor("yes"), keyFor("no")];
    const read = async (answer: string): Promise<"yes" | "no" | "reopened" | undefined> => {
      const yesOrNo = answerOrInitialIn(answer, ["yes", "no"]);
      if (yesOrNo) return yesOrNo;
      if (await this.#requests.obey(answer)) return this.#client.state.outcome ? undefined : "reopened";
      throw new WrongAnswer(say.notYesOrNo(answer, yes, no) + this.#requests.suggestionFor(answer));
    };
    const shortcuts = { [yes]: "yes", [no]: "no" };
    return ask(this.#console, say.playAgain(yes, no), read, this.#withCommonKeys({ shortcuts }));
  }

  /** For a move such as `flip`, which needs only a go-ahead. */
  async #askToGoOn(): Promise<void> {
    const { input, output } = this.#console;
    const { cyan, dim } = output.colours;
    const { moves, can, change } = this.#client.state;
    const [move = ""] = moves;
    const name = this.#narrator.nameOfMove(move);
    const [say, { key, helpKey, quitKey }] = [spoken(promptPhrases), spoken(terminalPhrases)];
    // A decision that can't be taken back, such as a bet, is never made for anyone.
    const playOut = "undo" in can ? "to-end" : "to-decisions";
    const offer = key(keyFor("all"), playOut === "to-end" ? say.playOut : say.always(name));
    const typed = ("undo" in can ? ["undo", "help"] : ["help"]).map(wordFor);
    const prompt = input.hasKeys
      ? `${cyan(say.pressKey(name))} ${dim([offer, helpKey, quitKey].join(" · "))}`
      : say.pressKeyAndEnter(name, [offer, ...typed, quitKey]);
    // Until there is something to redo, r is the natural key for a roll.
    const words = this.#requests.words.filter(
      (word) => word !== "redo" || change === "undo" || change === "redo",
    );

    const { answer, isWord } = await askForKey(this.#console, prompt, spellingsOf(words), {
      [keyFor("all")]: "all",
    });
    if (await this.#requests.obey(answer)) return;
    // A letter that began a word is not the key for all.
    const isAll = isWord ? answerIn(answer) === "all" : answerOrInitialIn(answer, ["all"]);
    if (isAll) await this.#requests.send({ type: "play-out", playOut });
    else if (answer !== "" || !isWord)
      await this.#requests.send({ type: "move", move: isWord ? this.#requests.moveNamed(answer) : move });
  }

  /** Asks until the game has changed. */
  #askForMove({ text, keys }: Question): Promise<true> {
    const read = async (answer: string): Promise<true | undefined> => {
      if (answer === "") throw new WrongAnswer(spoken(promptPhrases).noAnswer(wordFor("help")));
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
      const move = this.#requests.moveNamed(answer);
      const isWhole = moves.includes(move) || move === "resign";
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
    const start = this.#requests.moveNamed(answer).toLowerCase();
    const followUp = this.#narrator.screen.followUp?.(start, this.#narrator.canvas(state));
    if (followUp) return this.#askForRest(followUp);
    await this.#requests.send({ type: "move", move: this.#requests.moveNamed(move) });
    return true;
  }

  /** A key that begins a request is kept for typing it, and so is a common key that begins a move. */
  #withCommonKeys(keys: LineKeys = {}): LineKeys {
    const moves = this.#client.state.moves.flatMap((move) => [move, this.#narrator.nameOfMove(move)]);
    const shortcuts = { ...beginningNone(moves, COMMON_KEYS), ...keys.shortcuts };
    return { ...keys, shortcuts: beginningNone(this.#requests.words.map(wordFor), shortcuts) };
  }

  #question(seat: Seat): Question {
    const { state } = this.#client;
    const { wording, screen } = this.#narrator;
    const canvas = this.#narrator.canvas(state);
    const own = screen.question?.(canvas, seat);
    if (own) return own;
    const say = spoken(promptPhrases);
    const choices = this.#choicesIn(state);
    const offer = choices.length <= MOST_MOVES_OFFERED ? say.offer(choices) : "";
    const asked = wording.question?.(state.view, canvas.nameOf(seat));
    return { text: printable(asked ? asked + offer : say.yourMove(canvas.nameOf(seat), offer)) };
  }

  /** A range stands in for the few amounts that are listed. */
  #choicesIn({ moves, amount }: Offer): string[] {
    const named = (move: string): string => this.#narrator.nameOfMove(move);
    if (!amount || amount.min === amount.max) return moves.map(named);
    return [
      ...moves.filter((move) => !isInRange(move, amount)).map(named),
      spoken(promptPhrases).amounts(named(amount.move), amount.min, amount.max),
    ];
  }
}

/** The shortcuts whose keys begin none of the `words`. */
function beginningNone(words: readonly string[], shortcuts: Shortcuts): Shortcuts {
  const initials = words.map((word) => word.charAt(0).toLowerCase());
  return Object.fromEntries(Object.entries(shortcuts).filter(([key]) => !initials.includes(key)));
}

/** Between games nothing is left undone, so the end of the input is a no. */
export function noIfInputEnded(error: unknown): "no" {
  if (error instanceof InputEnded) return "no";
  throw error;
}
