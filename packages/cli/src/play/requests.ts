import { homedir } from "node:os";
import { didYouMean, quoted } from "@parlour/core/internal/basics";
import type { TableClient, Wish } from "@parlour/table/internal";
import { DataError } from "../failures/failures.ts";
import { glossary } from "../terminal/layout.ts";
import { WrongAnswer, type Console } from "../terminal/questions.ts";
import { printable, wrap } from "../terminal/text.ts";
import type { Narrator } from "./narrator.ts";

/** Has the match saved to a new file from now on, or throws a `DataError`. */
export type SaveAs = (path: string) => void;

const MEANINGS = {
  hint: ["hint", "Suggests a move, and says why."],
  undo: ["undo", "Takes back your last move."],
  redo: ["redo", "Plays again what undo took back."],
  save: ["save <file>", "Saves the match to a new file, now and after every move."],
  help: ["help", "Shows this. Also: ?."],
} as const;

type Word = keyof typeof MEANINGS;

/** The words that any prompt at a table takes, beside its own answers. */
export class Requests {
  readonly #client: TableClient;
  readonly #narrator: Narrator;
  readonly #console: Console;
  readonly #saveAs: SaveAs | undefined;

  constructor(client: TableClient, narrator: Narrator, console: Console, saveAs?: SaveAs) {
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
    return (Object.keys(MEANINGS) as Word[]).filter((word) => has[word]);
  }

  /** Carries out an answer that is one of the words, and says whether it was. A move of the same name comes first. */
  async obey(answer: string): Promise<boolean> {
    const word = answer.toLowerCase();
    if (this.#client.state.moves.includes(word)) return false;
    if (word === "help" || word === "?") this.#help();
    else if (word === "undo" || word === "redo" || word === "hint") await this.send({ type: word });
    else if (/^save(\s|$)/.test(word)) this.#save(answer.slice("save".length).trim());
    else return false;
    if (word === "hint") this.#console.output.say(this.#narrator.words(this.#client.state).hint ?? "");
    return true;
  }

  /** ` Did you mean "hint"?` for an answer that is nearly one of the words, and otherwise nothing. */
  suggestionFor(answer: string): string {
    return didYouMean(answer.trim().split(" ", 1).join(), [...Object.keys(MEANINGS), "quit"]);
  }

  async send(wish: Wish): Promise<void> {
    const refusal = await this.#client.send({ ...wish, at: this.#client.state.at });
    if (!refusal) return;
    // The game's own guess at what was meant comes first.
    if (
      wish.type === "move" &&
      refusal.code === "unknown-move" &&
      !refusal.message.includes("Did you mean")
    ) {
      const suggestion = this.suggestionFor(wish.move);
      if (suggestion) throw new WrongAnswer(`${quoted(wish.move)} is not a move.${suggestion}`);
    }
    throw new WrongAnswer(refusal.message);
  }

  #save(name: string): void {
    if (!this.#saveAs) throw new WrongAnswer("This match is kept by its server, not here.");
    // No shell stands between, so its two usual services are done here.
    const path = name.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir);
    if (path === "" || path === "-") throw new WrongAnswer('Name a file, as in "save evening.json".');
    try {
      this.#saveAs(path);
    } catch (error) {
      throw error instanceof DataError ? new WrongAnswer(`Can't save to ${error.message}`) : error;
    }
    this.#console.output.say(`Saved to ${path}. Each move will be saved there too.`);
  }

  #help(): void {
    const { input, output } = this.#console;
    const { game, screen } = this.#narrator;
    const { rules } = this.#narrator.words(this.#client.state);
    const entries = [
      ...game.words.notation.guide,
      ...(input.hasKeys ? (screen.keyGuide ?? []) : []),
      ...this.words.map((word) => MEANINGS[word]),
      ["q", "Quits."] as const,
    ];
    output.print(["", ...rules.flatMap((paragraph) => [...wrap(printable(paragraph), output.width), ""])]);
    output.print([...glossary(entries, output.width), ""]);
  }
}
