import { html } from "lit";

const QUIET_MS = 6000;

/** Sentences to be read out: the game's own, and then the table's. */
export interface Speech {
  readonly ofGame: readonly string[];
  readonly ofTable: readonly string[];
}

/** Chooses what the live region says, so that a game that plays itself doesn't bury a screen reader. */
export class Announcer {
  #speech: Speech = { ofGame: [], ofTable: [] };
  #spokeAt = -Infinity;

  /** `gameLang` is the language of the game's own words, where it may not be the page's. */
  render(gameLang: string | undefined): unknown {
    const { ofGame, ofTable } = this.#speech;
    return gameLang
      ? html`<span lang=${gameLang}>${ofGame.join(" ")}</span> ${ofTable.join(" ")}`
      : [...ofGame, ...ofTable].join(" ").trim();
  }

  /** What is said `inPassing` is dropped if something else was said just before. */
  say(speech: Speech, inPassing: boolean): void {
    const now = performance.now();
    if (inPassing && now - this.#spokeAt < QUIET_MS) return;
    this.#speech = speech;
    this.#spokeAt = now;
  }
}
