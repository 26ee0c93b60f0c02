import { setTimeout as delay } from "node:timers/promises";
import type { RemoteClient } from "@parlour/table/internal";
import { DataError } from "../terminal/errors.ts";
import { localisedMessage, localised } from "../terminal/language.ts";
import { terminalPhrases } from "../terminal/input/phrases.ts";
import type { Console } from "../terminal/input/console.ts";
import { answerOrQuit, InputEnded } from "../terminal/input/questions.ts";
import { printable, wrap } from "../terminal/text.ts";
import { joiningPhrases } from "./phrases.ts";

/** A reply that takes longer than this, in milliseconds, is worth a word. */
const PATIENCE = 500;

/** Waits for a remote table and for the person at once, and says when the connection comes and goes. */
export class Waiting {
  readonly #table: RemoteClient;
  readonly #console: Console;
  #isLost = false;
  #withdrawals = 0;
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

  /** Until the table next has anything to say. A keyboard may quit meanwhile, or press the key that is on `offer`, which is then given. */
  async forNews(why?: string, offer?: { key: string; meaning: string }): Promise<string | undefined> {
    const { input, output } = this.#console;
    if (why !== undefined && input.hasKeys) {
      const ask = async (): Promise<string> => answerOrQuit(await input.key(this.#prompt(why, offer)));
      const key = await this.asking(ask, () => true);
      return key?.toLowerCase() === offer?.key ? key : undefined;
    }
    if (why !== undefined && why !== this.#said) output.say((this.#said = why));
    return new Promise((resolve) => {
      const stop = this.#table.subscribe(() => {
        stop();
        resolve(undefined);
      });
    });
  }

  /** A keyboard may quit while a reply is slow to come. */
  async forReply<Reply>(reply: Promise<Reply>): Promise<Reply> {
    const { input } = this.#console;
    if (!input.hasKeys) return reply;
    let [isAnswered, isAsking] = [false, false] as [boolean, boolean];
    const answered = reply.finally(() => {
      isAnswered = true;
      if (isAsking) this.#withdraw();
    });
    await Promise.race([answered, delay(PATIENCE, null, { ref: false })]);
    while (!isAnswered) {
      this.reportConnection();
      const withdrawals = this.#withdrawals;
      isAsking = true;
      const key = await input.key(this.#prompt(localised(joiningPhrases).sending));
      isAsking = false;
      if (withdrawals === this.#withdrawals) answerOrQuit(key);
    }
    return answered;
  }

  /** Runs `ask`, but withdraws its question if news from the table makes it `isOutdated`, and then gives nothing. */
  async asking<Answer>(ask: () => Promise<Answer>, isOutdated: () => boolean): Promise<Answer | undefined> {
    let isWithdrawn = false as boolean;
    const stop = this.#table.subscribe(() => {
      if (!isOutdated() && !this.#hasLinkChanged) return;
      if (this.#withdraw()) isWithdrawn = true;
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

  #withdraw(): boolean {
    const wasOpen = this.#console.input.withdraw();
    if (wasOpen) this.#withdrawals++;
    return wasOpen;
  }

  #prompt(why: string, offer?: { key: string; meaning: string }): string[] {
    const [{ output }, say] = [this.#console, localised(terminalPhrases)];
    const keys = [...(offer ? [say.key(offer.key, offer.meaning)] : []), say.quitKey].join(" · ");
    return wrap(`${printable(why)} ${output.colours.dim(keys)}`, output.width - 1);
  }

  get #hasLinkChanged(): boolean {
    return this.#table.link === "gone" || this.#isLost !== (this.#table.link === "lost");
  }
}
