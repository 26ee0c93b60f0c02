import type { TableState } from "@parlour/table/internal";
import { Quit } from "../terminal/errors.ts";
import { isQuit } from "../terminal/input/answers.ts";
import { withCleanUp } from "../terminal/shutdown.ts";
import { frameDelays, type FrameDelays } from "./frame-delays.ts";
import type { Frontend } from "./frontend.ts";

/** Long enough to see that something has happened, in milliseconds. */
const BEAT = 500;
const TIME_TO_READ = 2_500;

/** Shows a match's states as they come, at a pace that can be followed. */
export class Presenter {
  readonly #frontend: Frontend;
  readonly #hidesSeed: boolean;
  readonly #hidesScore: boolean;
  #shown: TableState | undefined;
  /** Set while the game plays itself. */
  #delays: FrameDelays | undefined;

  constructor(frontend: Frontend, { hidesSeed = false, hidesScore = false } = {}) {
    this.#frontend = frontend;
    this.#hidesSeed = hidesSeed;
    this.#hidesScore = hidesScore;
  }

  /** Shows the game in hand to its end. `advance` brings about each new state, by asking a person or the table. */
  async follow(advance: () => Promise<void>): Promise<void> {
    await withCleanUp(this.#hideSecrets, async () => {
      await this.#showChange();
      while (this.#frontend.state.status === "playing") {
        await this.#pauseForBot();
        await advance();
        await this.#showChange();
      }
    });
    const { state, narrator, output, hasPeople } = this.#frontend;
    output.print(narrator.ending());
    if (hasPeople && state.scores.length > 1 && !this.#hidesScore)
      output.say(`${narrator.score} ${narrator.drawNote}`.trim());
  }

  async #showChange(): Promise<void> {
    const { state, client, narrator, output, hasPeople } = this.#frontend;
    const shown = this.#shown;
    if (shown?.seat !== state.seat) this.#hideSecrets();
    this.#shown = state;
    if (state.playOut === "off") this.#delays = undefined;
    else this.#delays ??= frameDelays(hasPeople ? "fast" : "slow");

    if (shown?.at === state.at) {
      if (shown.curtain !== null) output.print(narrator.latest());
    } else if (state.change === "undo") {
      output.print(narrator.afterUndo());
    } else if (shown?.status !== "playing" || shown.gameNumber !== state.gameNumber) {
      // The number alone won't do: online, a newcomer begins the match again at game 1.
      const seed = this.#hidesSeed ? undefined : client.record?.seed;
      output.print([...(shown ? [""] : []), ...narrator.beginning(seed)]);
    } else if (state.change !== "forfeit") {
      await this.#showMove(shown);
    }
  }

  async #showMove(before: TableState): Promise<void> {
    const { state, narrator, output } = this.#frontend;
    const delays = output.isTerminal ? this.#delays : undefined;
    if (!delays || !narrator.screen.isLong) {
      output.print(narrator.latest(before));
      const isRoundOver = narrator.screen.hasQuickMoves && state.toMove === null;
      if (delays) await this.#linger(isRoundOver ? TIME_TO_READ : BEAT);
      return;
    }
    const delay = delays.next().value;
    if (delay !== null) output.redraw(["", ...narrator.frame()]);
    const isStopped = delay !== null && (await this.#linger(delay));
    // A frame is cut to the window's height, so the one that stays is printed whole.
    if (isStopped || !state.goesOn) {
      output.redraw([]);
      output.print(narrator.latest());
    }
  }

  /** A key hands the game back to its people, or hurries it on if there are none. Says whether it was handed back. */
  async #linger(milliseconds: number): Promise<boolean> {
    const { state, input, hasPeople } = this.#frontend;
    if (!state.goesOn) return false;
    await input.pause(milliseconds);
    if (!this.#takeKeyOrQuit()) return false;
    this.#delays = hasPeople ? undefined : frameDelays("fast");
    if (hasPeople) await this.#frontend.send({ type: "play-out", playOut: "off" });
    return hasPeople;
  }

  /** A moment's thought, so that a bot's answer isn't taken for part of the move before it. */
  async #pauseForBot(): Promise<void> {
    const { state, input, output } = this.#frontend;
    if (!state.goesOn || state.playOut !== "off" || !output.isTerminal) return;
    await input.pause(BEAT);
    if (this.#frontend.narrator.screen.hasQuickMoves) while (this.#takeKeyOrQuit());
  }

  /** Says whether a key was waiting. */
  #takeKeyOrQuit(): boolean {
    const key = this.#frontend.input.takeKey();
    if (key !== undefined && isQuit(key) && this.#frontend.hasQuitKey) throw new Quit();
    return key !== undefined;
  }

  /** Takes one person's secrets off the screen, and out of the scrollback. */
  readonly #hideSecrets = (): void => {
    if (this.#shown?.isPrivate) this.#frontend.output.clear();
  };
}
