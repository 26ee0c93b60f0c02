import type { TableClient, TableState } from "@parlour/table/internal";
import { Quit } from "../failures/failures.ts";
import { spoken } from "../reader/language.ts";
import { spellingsOf } from "../prompts/answers.ts";
import { terminalPhrases } from "../prompts/phrases.ts";
import { askForKey, explaining, isQuit, type Console } from "../prompts/questions.ts";
import { printable } from "../terminal/text.ts";
import { FrameRate } from "./frame-rate.ts";
import type { Narrator } from "./narrator.ts";
import { promptPhrases } from "./phrases.ts";
import { requestIn, Requests } from "./requests.ts";
import type { Sitting } from "./sitting.ts";

/** Long enough to see that something has happened, in milliseconds. */
const BEAT = 500;
const TIME_TO_READ = 2_500;

/** Shows a table's states as they come, at a pace that can be followed. */
export class Presenter {
  readonly #client: TableClient;
  readonly #narrator: Narrator;
  readonly #console: Console;
  readonly #requests: Requests;
  #shown: TableState | undefined;
  /** Set while the game plays itself. */
  #frameRate: FrameRate | undefined;

  constructor(sitting: Sitting) {
    this.#client = sitting.client;
    this.#narrator = sitting.narrator;
    this.#console = sitting.console;
    this.#requests = new Requests(sitting);
  }

  /** Shows what has changed since the last call. */
  async show(): Promise<void> {
    const { output } = this.#console;
    const { state } = this.#client;
    const shown = this.#shown;
    if (shown?.seat !== state.seat) this.hideSecrets();
    this.#shown = state;
    if (state.playOut === "off") this.#frameRate = undefined;
    else this.#frameRate ??= new FrameRate(hasPeople(state) ? "fast" : "slow");

    if (shown?.gameNumber !== state.gameNumber)
      output.print([...(shown ? [""] : []), ...this.#narrator.beginning(state, this.#client.record?.seed)]);
    else if (shown.curtain !== null && shown.at === state.at) output.print(this.#narrator.latest(state));
    else if (shown.at === state.at || state.change === "forfeit") return;
    else if (state.change === "undo") output.print(this.#narrator.takingBack(state));
    else await this.#showMove(state);
  }

  showEnding(): void {
    this.#frameRate = undefined;
    this.#console.output.print(this.#narrator.ending(this.#client.state));
  }

  showScore(): void {
    const { state } = this.#client;
    if (state.scores.length > 1)
      this.#console.output.say(
        `${this.#narrator.score(state)} ${this.#narrator.words(state).drawNote}`.trimEnd(),
      );
  }

  /** Takes one person's secrets off the screen, and out of the scrollback. */
  hideSecrets(): void {
    if (this.#shown?.isPrivate) this.#console.output.clear();
  }

  /** Waits until the next person has the screen. A pipe has only one reader, so it waits for nobody. */
  async drawCurtain(): Promise<void> {
    const { input, output } = this.#console;
    const { bold, cyan, dim } = output.colours;
    output.print(["", bold(printable(this.#narrator.words(this.#client.state).standing))]);
    if (!input.hasKeys) return;
    // What the last person typed ahead must not lift it.
    while (input.takeKey() !== undefined);
    const prompt = `${cyan(spoken(promptPhrases).curtain)} ${dim(spoken(terminalPhrases).quitKey)}`;
    for (;;) {
      const { answer } = await askForKey(this.#console, prompt, spellingsOf(["save"]));
      if (answer === "return" || answer === "enter") break;
      // A hint or an undo waits for the person whose turn it is.
      const { word } = requestIn(answer);
      if (word === "save" || word === "help")
        await explaining(this.#console, () => this.#requests.obey(answer));
    }
    output.clear();
  }

  /** A moment's thought, so that a bot's answer isn't taken for part of the move before it. */
  async pauseForBot(): Promise<void> {
    const { input, output } = this.#console;
    if (this.#frameRate || !output.isTerminal) return;
    await input.pause(BEAT);
    if (!this.#narrator.screen.isBrisk) return;
    for (let key = input.takeKey(); key !== undefined; key = input.takeKey())
      if (isQuit(key)) throw new Quit();
  }

  async #showMove(state: TableState): Promise<void> {
    const { output } = this.#console;
    if (!this.#frameRate || !output.isTerminal) {
      output.print(this.#narrator.latest(state));
    } else if (this.#narrator.screen.isLong) {
      await this.#showFrame(state, this.#frameRate.next());
    } else {
      output.print(this.#narrator.latest(state));
      const isRoundOver = this.#narrator.screen.isBrisk && state.toMove === null;
      await this.#linger(state, isRoundOver ? TIME_TO_READ : BEAT);
    }
  }

  async #showFrame(state: TableState, delay: number | null): Promise<void> {
    const { output } = this.#console;
    if (delay !== null) {
      output.redraw(this.#narrator.frame(state));
      await this.#linger(state, delay);
    }
    // A frame is cut to the window's height, so the one that stays is printed whole.
    if (!state.goesOn || !this.#frameRate) {
      output.redraw([]);
      output.print(this.#narrator.latest(state));
    }
  }

  /** A key hands the game back to its people, or hurries it on if there are none. */
  async #linger(state: TableState, milliseconds: number): Promise<void> {
    const { input } = this.#console;
    if (!state.goesOn) return;
    await input.pause(milliseconds);
    const key = input.takeKey();
    if (key === undefined) return;
    if (isQuit(key)) throw new Quit();
    this.#frameRate = hasPeople(state) ? undefined : new FrameRate("fast");
    if (hasPeople(state)) await this.#client.send({ type: "play-out", playOut: "off", at: state.at });
  }
}

export function hasPeople({ seats }: TableState): boolean {
  return seats.some(({ isBot }) => !isBot);
}
