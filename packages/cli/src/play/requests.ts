import { homedir } from "node:os";
import { closestTo } from "@parlour/core/internal/basics";
import type { TableClient, Wish } from "@parlour/table/internal";
import { DataError } from "../failures/failures.ts";
import { savingPhrases } from "../keeping/phrases.ts";
import { reworded, spoken } from "../reader/language.ts";
import { answerIn, spellingsOf, wordFor } from "../prompts/answers.ts";
import { glossary } from "../terminal/layout.ts";
import { WrongAnswer, type Console } from "../prompts/questions.ts";
import { printable, wrap } from "../terminal/text.ts";
import { guideIn, type Narrator } from "./narrator.ts";
import { promptPhrases } from "./phrases.ts";
import type { Sitting } from "./sitting.ts";

const WORDS = ["hint", "undo", "redo", "save", "help"] as const;

type Word = (typeof WORDS)[number];

/** The word that an answer is, if any. Only `save` has more after it. */
export function requestIn(answer: string): { word: Word | undefined; rest: string } {
  const [first = ""] = answer.split(/\s/, 1);
  if (answerIn(first) === "save") return { word: "save", rest: answer.slice(first.length).trim() };
  const meant = answer === "?" ? "help" : answerIn(answer);
  return { word: WORDS.find((word) => word === meant), rest: "" };
}

/** The words that any prompt at a table takes, beside its own answers. */
export class Requests {
  readonly #client: TableClient;
  readonly #narrator: Narrator;
  readonly #console: Console;
  readonly #saveAs: Sitting["saveAs"];

  constructor({ client, narrator, console, saveAs }: Sitting) {
    this.#client = client;
    this.#narrator = narrator;
    this.#console = console;
    this.#saveAs = saveAs;
  }

  /** Those that this table has. */
  get words(): Word[] {
    const { can } = this.#client.state;
    const has = {
      hint: "hint" in can,
      undo: "undo" in can,
      redo: "undo" in can,
      save: this.#saveAs,
      help: true,
    };
    return WORDS.filter((word) => has[word]);
  }

  /** Carries out an answer that is one of the words, and says whether it was. A move of the same name comes first. */
  async obey(answer: string): Promise<boolean> {
    const { word, rest } = requestIn(answer);
    if (!word || this.#client.state.moves.includes(this.moveNamed(answer).toLowerCase())) return false;
    if (word === "help") this.#help();
    else if (word === "save") this.#save(rest);
    else await this.send({ type: word });
    if (word === "hint") this.#console.output.say(this.#narrator.words(this.#client.state).hint ?? "");
    return true;
  }

  /** ` Did you mean "hint"?` for an answer that is nearly one of the words, and otherwise nothing. */
  suggestionFor(answer: string): string {
    const word = closestTo(answer.trim().split(" ", 1).join(), spellingsOf([...WORDS, "quit"]));
    return word === undefined ? "" : ` ${spoken(promptPhrases).didYouMean(word)}`;
  }

  moveNamed(typed: string): string {
    return this.#narrator.moveNamed(typed, this.#client.state);
  }

  async send(wish: Wish): Promise<void> {
    const refusal = await this.#client.send({ ...wish, at: this.#client.state.at });
    if (!refusal) return;
    if (wish.type === "move" && refusal.code === "unknown-move" && !this.#isNearlyAMove(wish.move)) {
      const suggestion = this.suggestionFor(wish.move);
      if (suggestion) throw new WrongAnswer(spoken(promptPhrases).notAMove(wish.move) + suggestion);
    }
    throw new WrongAnswer(reworded(refusal));
  }

  /** Then the game has the better advice. */
  #isNearlyAMove(typed: string): boolean {
    const names = [
      ...this.#client.state.moves.flatMap((move) => [move, this.#narrator.nameOfMove(move)]),
      ...guideIn(this.#narrator.wording).map(([move]) => move),
    ];
    return closestTo(typed, [...names, ...names.flatMap((name) => name.split(" "))]) !== undefined;
  }

  #save(name: string): void {
    const say = spoken(savingPhrases);
    if (!this.#saveAs) throw new WrongAnswer(say.keptByServer);
    // No shell stands between, so its two usual services are done here.
    const path = name.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir);
    if (path === "" || path === "-") throw new WrongAnswer(say.nameFile(wordFor("save")));
    try {
      this.#saveAs(path);
    } catch (error) {
      throw error instanceof DataError ? new WrongAnswer(say.cantSave(error.message)) : error;
    }
    this.#console.output.say(say.savedTo(path));
  }

  #help(): void {
    const { input, output } = this.#console;
    const { wording, screen } = this.#narrator;
    const say = spoken(promptPhrases);
    const { rules } = this.#narrator.words(this.#client.state);
    const entries = [
      ...guideIn(wording),
      ...(input.hasKeys ? (screen.keyGuide?.() ?? []) : []),
      ...this.words.map(
        (word) => [word === "save" ? `${wordFor(word)} ${say.file}` : wordFor(word), say[word]] as const,
      ),
      ["q", say.quit] as const,
    ];
    output.print(["", ...rules.flatMap((paragraph) => [...wrap(printable(paragraph), output.width), ""])]);
    output.print([...glossary(entries, output.width), ""]);
  }
}
