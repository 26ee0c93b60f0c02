import type { RemoteClient } from "@parlour/table/internal";
import { DataError } from "../terminal/errors.ts";
import { localisedMessage, localised } from "../terminal/language.ts";
import { terminalPhrases } from "../terminal/input/phrases.ts";
import type { Console } from "../terminal/input/console.ts";
import { answerOrQuit, InputEnded } from "../terminal/input/questions.ts";
import { printable } from "../terminal/text.ts";
import { joiningPhrases } from "./phrases.ts";

/** Waits for a remote table and for the person at once, and says when the connection comes and goes. */
export class Waiting {
  readonly #table: RemoteClient;
  readonly #console: Console;
  #isLost = false;
  #said = "";

  constructor(table: RemoteClient, console: Console) {
    this.#table = table;
    this.#console = console;
  }

  /** Throws if the table is gone. */
  reportConnection(): void {
    const { output } = this.#console;
    const say = localised(joiningPhrases);
    const { link, whyGone } = this.#table;
    if (link === "gone") throw new DataError(whyGone ? localisedMessage(whyGone) : say.gone);
    if (!this.#hasLinkChanged) return;
    this.#isLost = !this.#isLost;
    if (this.#isLost) output.say(say.lost, output.colours.yellow);
    else output.say(say.back);
  }

  /** Until the table next has anything to say. A keyboard may quit meanwhile, and its other keys are dropped. */
  async forNews(why?: string): Promise<void> {
    const { input, output } = this.#console;
    if (why !== undefined && input.hasKeys) {
      const prompt = `${printable(why)} ${output.colours.dim(localised(terminalPhrases).quitKey)}`;
      return this.asking(
        async () => void answerOrQuit(await input.key([prompt])),
        () => true,
      );
    }
    if (why !== undefined && why !== this.#said) output.say((this.#said = why));
    return new Promise((resolve) => {
      const stop = this.#table.subscribe(() => {
        stop();
        resolve();
      });
    });
  }

  /** Runs `ask`, but withdraws its question if news from the table makes it `isOutdated`, and then gives nothing. */
  async asking<Answer>(ask: () => Promise<Answer>, isOutdated: () => boolean): Promise<Answer | undefined> {
    let isWithdrawn = false as boolean;
    const stop = this.#table.subscribe(() => {
      if (!isOutdated() && !this.#hasLinkChanged) return;
      if (this.#console.input.withdraw()) isWithdrawn = true;
      // No question is open: a move has been sent, and its reply may take some time.
      else if (!isWithdrawn && this.#table.link !== "gone") this.reportConnection();
    });
    // A withdrawn question sees the end of its input, which it may throw or take for a no.
    try {
      const answer = await ask();
      return isWithdrawn ? undefined : answer;
    } catch (error) {
      if (isWithdrawn && error instanceof InputEnded) return undefined;
      throw error;
    } finally {
      stop();
    }
  }

  get #hasLinkChanged(): boolean {
    return this.#table.link === "gone" || this.#isLost !== (this.#table.link === "lost");
  }
}
