import type { Strategy } from "@parlour/bots";
import { SeatedBot } from "@parlour/bots/internal";
import type { Game, GameTypes } from "@parlour/core";
import {
  attending,
  awaitedSeats,
  visitPhrases,
  type OnlineState,
  type RemoteClient,
  type Visit,
} from "@parlour/table/internal";
import { DataError } from "../terminal/errors.ts";
import { freshSeed } from "../play/seeds.ts";
import { Presenter } from "../play/presenter.ts";
import { askToPlayAgain, prompt } from "../play/prompts.ts";
import { Frontend } from "../play/frontend.ts";
import { localisedMessage, localised } from "../terminal/language.ts";
import { breathe } from "../terminal/interrupt.ts";
import type { Console } from "../terminal/input/console.ts";
import { keyFor, wordFor } from "../terminal/input/answers.ts";
import { WrongAnswer } from "../terminal/input/questions.ts";
import { printable } from "../terminal/text.ts";
import { PacedClient } from "./paced-client.ts";
import { joiningPhrases } from "./phrases.ts";
import { askTable, tableWords } from "./table-menu.ts";
import { Waiting } from "./waiting.ts";

interface Parts {
  readonly game: Game;
  readonly visit: Visit;
  readonly table: RemoteClient;
  /** Plays the seat in the person's place. */
  readonly bot: Strategy | null;
  readonly console: Console;
}

/** Plays at a server's table, on the screens of `play`. It differs in that others may move at any moment. */
export class RemotePlay {
  readonly #parts: Parts;
  readonly #waiting: Waiting;
  /** The last state whose notices have been told. */
  #told: OnlineState | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#waiting = new Waiting(parts.table, parts.console);
  }

  /** A person stays for as many games as they like. A bot or a spectator stays for one. */
  async run(): Promise<void> {
    const { game, table, bot, console } = this.#parts;
    await this.#until(() => table.known !== null && table.known.status !== "waiting");
    this.#tellNotices(table.state);
    const client = new PacedClient(table, this.#waiting);
    const frontend = new Frontend(console, game, client);
    frontend.askTable = this.#askTable;
    // A game that people join and leave prints its standings, in place of the match's score.
    const presenter = new Presenter(frontend, { hidesScore: client.state.standings !== null });
    if (bot && client.state.status === "over") await this.#rematch(client);
    for (;;) {
      const seated = this.#seatBot();
      if (seated) await frontend.send({ type: "play-out", playOut: "to-decisions" });
      await presenter.follow(() =>
        this.#advance(client, () => (seated ? askBot(seated, client) : this.#askPerson(frontend))),
      );
      this.#tellNotices(client.state);
      console.output.print(tableWords(game, client.state).standingsAsText.map(printable));
      if (bot || client.state.seat === null || !(await this.#wantsAnother(client, frontend))) return;
      await this.#rematch(client);
    }
  }

  async #advance(client: PacedClient, askForMove: () => Promise<void>): Promise<void> {
    this.#waiting.reportConnection();
    this.#tellNotices(client.state);
    const { moves, goesOn, dealsItself, can } = client.state;
    const { bot, visit } = this.#parts;
    if (client.isBehind) client.showNext();
    else if (bot && (can.rebuy || can.comeBack))
      await this.#askForBot(() => (can.rebuy ? visit.rebuy() : visit.comeBack()), client);
    else if (goesOn && !dealsItself) await this.#waiting.forNews();
    else if (moves.length === 0) await this.#wait();
    else await this.#waiting.asking(askForMove, () => client.isOutdated);
  }

  /** The game's seed is the server's secret, so the bot gets one of its own. */
  #seatBot(): SeatedBot<GameTypes> | null {
    const { game, bot, table } = this.#parts;
    const [{ seat }, seed] = [table.state, freshSeed()];
    if (!bot || seat === null) return null;
    const attended = {
      seed: () => seed,
      stateFor: () => table.state,
      subscribe: table.subscribe.bind(table),
    };
    const teams = game.rules.teams?.(table.state.options);
    return new SeatedBot(game, attending(game, attended, bot, seat), seat, seed, breathe, teams);
  }

  async #askPerson(frontend: Frontend): Promise<void> {
    const { table, console } = this.#parts;
    if (table.secondsLeft !== null && frontend.state.toMove !== null)
      console.output.say(localised(joiningPhrases).timeLeft(table.secondsLeft), console.output.colours.dim);
    await prompt(frontend, localised(joiningPhrases).inputEnded);
  }

  /** A next game that has begun meanwhile needs no asking. */
  async #wantsAnother(client: PacedClient, frontend: Frontend): Promise<boolean> {
    while (!client.isBehind) {
      this.#waiting.reportConnection();
      const answer = await this.#waiting.asking(
        () => askToPlayAgain(frontend),
        () => client.isBehind,
      );
      if (answer) return answer === "yes";
    }
    return true;
  }

  async #rematch(client: PacedClient): Promise<void> {
    if (!client.isBehind) void client.send({ type: "rematch", at: client.state.at });
    await this.#until(() => client.isBehind);
    client.showNext();
  }

  async #until(isSo: () => boolean): Promise<void> {
    while (!isSo()) {
      this.#waiting.reportConnection();
      if (this.#parts.table.known) this.#tellNotices(this.#parts.table.known);
      await this.#wait();
    }
  }

  /** Until the table has news, or a person has used its menu. */
  async #wait(): Promise<void> {
    const { table, console } = this.#parts;
    const { can } = table.known ?? {};
    const say = localised(joiningPhrases);
    const meaning = can?.start
      ? say.toStart
      : can?.rebuy
        ? say.toRebuy
        : can?.comeBack
          ? say.toComeBack
          : wordFor("table");
    if (!(await this.#waiting.forNews(this.#awaited, { key: keyFor("table"), meaning }))) return;
    try {
      await this.#waiting.asking(
        () => this.#askTable(""),
        () => (table.known?.moves.length ?? 0) > 0,
      );
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw error;
      console.output.say(error.message, console.output.colours.yellow);
    }
  }

  readonly #askTable = async (typed: string): Promise<void> => {
    const { console, visit, game, table } = this.#parts;
    if (table.known) await askTable(console, visit, game, table.known, typed);
  };

  /** A bot buys in again whenever it may, and never sits out. A request that fails is made again at the next state. */
  async #askForBot(ask: () => Promise<unknown>, client: PacedClient): Promise<void> {
    const { state } = client;
    await ask().catch(() => undefined);
    if (client.state === state && !client.isBehind) await this.#waiting.forNews();
  }

  /** What the host, the clock or the table has done since the last state that was told. */
  #tellNotices(state: OnlineState): void {
    const before = this.#told ?? state;
    const seen = before.notices.at(-1)?.id ?? 0;
    if ((state.notices.at(-1)?.id ?? 0) < seen) return;
    this.#told = state;
    const lost = before.seat !== null && state.seat === null ? [visitPhrases.say("seatLost")] : [];
    const { output } = this.#parts.console;
    for (const notice of [...state.notices.filter(({ id }) => id > seen), ...lost])
      output.say(localisedMessage(notice), output.colours.yellow);
  }

  /** Whom the table is waiting for. */
  get #awaited(): string | undefined {
    const { known } = this.#parts.table;
    if (!known) return undefined;
    const say = localised(joiningPhrases);
    const words = tableWords(this.#parts.game, known);
    const holdUp = words.ownAbsence ?? words.holdUp;
    if (holdUp !== null) return holdUp;
    if (known.seatsToFill > 0) return say.waitingForMore(known.seatsToFill);
    if (known.dealsAt !== null) return say.nextDeal;
    const names = awaitedSeats(known).map((holder) =>
      holder.present ? words.shown(holder) : say.away(words.shown(holder)),
    );
    return names.length > 0 ? say.waitingFor(names) : say.waiting;
  }
}

/** A bot that fails keeps its seat, so that it can be mended and run again. */
async function askBot(bot: SeatedBot<GameTypes>, client: PacedClient): Promise<void> {
  const { view, moves, amount, pick, moveCount, at } = client.state;
  const move = await bot.decide({ moves, amount, pick, view: () => view }, moveCount);
  const refusal =
    typeof move === "string" ? await client.send({ type: "move", move, at }) : { message: move.why };
  if (refusal) throw new DataError(localised(joiningPhrases).botStopped(localisedMessage(refusal)));
}
