import type { Strategy } from "@parlour/bots";
import { SeatedBot } from "@parlour/bots/internal";
import { wordsIn, type Game, type GameTypes } from "@parlour/core";
import { attending, awaitedSeats, shownName, vacancies, type RemoteClient } from "@parlour/table/internal";
import { DataError } from "../terminal/errors.ts";
import { freshSeed } from "../play/seeds.ts";
import { Presenter } from "../play/presenter.ts";
import { askToPlayAgain, prompt } from "../play/prompts.ts";
import { Frontend } from "../play/frontend.ts";
import { currentLanguage, localisedMessage, localised } from "../terminal/language.ts";
import { breathe } from "../terminal/interrupt.ts";
import type { Console } from "../terminal/input/console.ts";
import { PacedClient } from "./paced-client.ts";
import { joiningPhrases } from "./phrases.ts";
import { Waiting } from "./waiting.ts";

interface Parts {
  readonly game: Game;
  readonly table: RemoteClient;
  /** Plays the seat in the person's place. */
  readonly bot: Strategy | null;
  readonly console: Console;
}

/** Plays at a server's table, on the screens of `play`. It differs in that others may move at any moment. */
export class RemotePlay {
  readonly #parts: Parts;
  readonly #waiting: Waiting;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#waiting = new Waiting(parts.table, parts.console);
  }

  /** A person stays for as many games as they like. A bot or a spectator stays for one. */
  async run(): Promise<void> {
    const { game, table, bot, console } = this.#parts;
    await this.#until(() => table.known !== null && table.known.status !== "waiting");
    const client = new PacedClient(table);
    const frontend = new Frontend(console, game, client);
    const presenter = new Presenter(frontend);
    if (bot && client.state.status === "over") await this.#rematch(client);
    for (;;) {
      const seated = this.#seatBot();
      if (seated) await frontend.send({ type: "play-out", playOut: "to-decisions" });
      await presenter.follow(() =>
        this.#advance(client, () => (seated ? askBot(seated, client) : this.#askPerson(frontend))),
      );
      if (bot || client.state.seat === null || !(await this.#wantsAnother(client, frontend))) return;
      await this.#rematch(client);
    }
  }

  async #advance(client: PacedClient, askForMove: () => Promise<void>): Promise<void> {
    this.#waiting.reportConnection();
    const { moves, goesOn } = client.state;
    if (client.isBehind) client.showNext();
    else if (goesOn) await this.#waiting.forNews();
    else if (moves.length === 0) await this.#waiting.forNews(this.#awaited);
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
      await this.#waiting.forNews(this.#awaited);
    }
  }

  /** Whom the table is waiting for. */
  get #awaited(): string | undefined {
    const { known } = this.#parts.table;
    if (!known) return undefined;
    const say = localised(joiningPhrases);
    if (vacancies(known) > 0) return say.waitingForMore(vacancies(known));
    const names = awaitedSeats(known).map((holder) => {
      const shown = shownName(holder, currentLanguage(), wordsIn(currentLanguage(), this.#parts.game));
      return holder.present ? shown : say.away(shown);
    });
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
