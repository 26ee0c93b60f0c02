import type { TableState } from "@parlour/table/internal";
import { Quit } from "../failures/failures.ts";
import { isQuit } from "../prompts/questions.ts";
import { FrameRate } from "./frame-rate.ts";
import type { Sitting } from "./sitting.ts";

/** Long enough to see that something has happened, in milliseconds. */
const BEAT = 500;
const TIME_TO_READ = 2_500;

/** Shows a table's states as they come, at a pace that can be followed. */
export class Presenter {
  readonly #sitting: Sitting;
  #shown: TableState | undefined;
  /** Set while the game plays itself. */
  #frameRate: FrameRate | undefined;

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  /** Shows what has changed since the last call. */
  async show(): Promise<void> {
    const { state, client, narrator, console, hasPeople } = this.#sitting;
    const shown = this.#shown;
    if (shown?.seat !== state.seat) this.hideSecrets();
    this.#shown = state;
    if (state.playOut === "off") this.#frameRate = undefined;
    else this.#frameRate ??= new FrameRate(hasPeople ? "fast" : "slow");

    if (shown?.gameNumber !== state.gameNumber)
      console.output.print([...(shown ? [""] : []), ...narrator.beginning(state, client.record?.seed)]);
    else if (shown.curtain !== null && shown.at === state.at) console.output.print(narrator.latest(state));
    else if (shown.at === state.at || state.change === "forfeit") return;
    else if (state.change === "undo") console.output.print(narrator.takingBack(state));
    else await this.#showMove();
  }

  showEnding(): void {
    const { state, narrator, console } = this.#sitting;
    this.#frameRate = undefined;
    console.output.print(narrator.ending(state));
  }

  showScore(): void {
    const { state, narrator, console } = this.#sitting;
    if (state.scores.length > 1)
      console.output.say(`${narrator.score(state)} ${narrator.words(state).drawNote}`.trimEnd());
  }

  /** Takes one person's secrets off the screen, and out of the scrollback. */
  readonly hideSecrets = (): void => {
    if (this.#shown?.isPrivate) this.#sitting.console.output.clear();
  };

  /** A moment's thought, so that a bot's answer isn't taken for part of the move before it. */
  async pauseForBot(): Promise<void> {
    const { input, output } = this.#sitting.console;
    if (this.#frameRate || !output.isTerminal) return;
    await input.pause(BEAT);
    if (this.#sitting.narrator.screen.isBrisk) while (this.#takeKeyOrQuit());
  }

  async #showMove(): Promise<void> {
    const { state, narrator, console } = this.#sitting;
    const { output } = console;
    if (!this.#frameRate || !output.isTerminal || !narrator.screen.isLong) {
      output.print(narrator.latest(state));
      const isRoundOver = narrator.screen.isBrisk && state.toMove === null;
      if (this.#frameRate && output.isTerminal) await this.#linger(isRoundOver ? TIME_TO_READ : BEAT);
      return;
    }
    const delay = this.#frameRate.next();
    if (delay !== null) output.redraw(narrator.frame(state));
    const isStopped = delay !== null && (await this.#linger(delay));
    // A frame is cut to the window's height, so the one that stays is printed whole.
    if (isStopped || !state.goesOn) {
      output.redraw([]);
      output.print(narrator.latest(state));
    }
  }

  /** A key hands the game back to its people, or hurries it on if there are none. Says whether it was handed back. */
  async #linger(milliseconds: number): Promise<boolean> {
    const { state, console, hasPeople } = this.#sitting;
    if (!state.goesOn) return false;
    await console.input.pause(milliseconds);
    if (!this.#takeKeyOrQuit()) return false;
    this.#frameRate = hasPeople ? undefined : new FrameRate("fast");
    if (hasPeople) await this.#sitting.send({ type: "play-out", playOut: "off" });
    return hasPeople;
  }

  /** Says whether a key was waiting. */
  #takeKeyOrQuit(): boolean {
    const key = this.#sitting.console.input.takeKey();
    if (key !== undefined && isQuit(key)) throw new Quit();
    return key !== undefined;
  }
}
