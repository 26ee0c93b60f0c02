import type { Breathe } from "@parlour/bots";
import { SeatedBot, type Decision } from "@parlour/bots/internal";
import type { GameTypes, Match, Seat } from "@parlour/core";
import { Listeners } from "../protocol/listeners.ts";
import type { TableState } from "../protocol/state.ts";
import { attending } from "./attendance.ts";
import type { SeatBots } from "./bots.ts";

/** The bots of one match. It tells them of each game's start and end, and asks each once about a position. */
export class BotSeats<T extends GameTypes> {
  readonly #match: Match<T>;
  readonly #stateFor: (seat: Seat) => TableState<T>;
  readonly #breathe: Breathe | undefined;
  #given: SeatBots<T> = [];
  /** The same bots, as they follow the table through `#listeners`. */
  #attending: SeatBots<T> = [];
  #listeners = new Listeners();
  /** The bots of the game in hand, with whatever they remember of it. */
  #seated: (SeatedBot<T> | null)[] = [];
  /** For the position in hand, however often the move is put off. */
  #answer: Promise<Decision<T>> | undefined;

  constructor(match: Match<T>, stateFor: (seat: Seat) => TableState<T>, breathe: Breathe | undefined) {
    this.#match = match;
    this.#stateFor = stateFor;
    this.#breathe = breathe;
  }

  get areAllBots(): boolean {
    return !this.#given.includes(null);
  }

  has(seat: Seat): boolean {
    return Boolean(this.#given[seat]);
  }

  /** Gives the seats to these bots. If they have them already, they keep what they remember, and it gives false. */
  replace(bots: SeatBots<T>): boolean {
    if (bots.every((bot, seat) => bot === this.#given[seat])) return false;
    const listeners = (this.#listeners = new Listeners());
    const table = {
      seed: () => this.#match.session.setup.seed,
      stateFor: this.#stateFor,
      subscribe: (listener: () => void) => listeners.add(listener),
    };
    const { game } = this.#match.session;
    this.#given = bots;
    this.#attending = bots.map((bot, seat) => bot && attending(game, table, bot, seat));
    this.beginGame();
    return true;
  }

  /** Seats the bots afresh, with no memory of the last game. */
  beginGame(): void {
    const { game, setup } = this.#match.session;
    const teams = game.rules.teams?.(setup.options);
    this.#seated = this.#attending.map(
      (bot, seat) => bot && new SeatedBot(game, bot, seat, setup.seed, this.#breathe, teams),
    );
    this.#answer = undefined;
  }

  /** Call after each change of the game. */
  follow(): void {
    this.#answer = undefined;
    this.#listeners.notify();
  }

  /** What a seat's bot would do. Undefined if it has none, or if the position or the bot changes while it thinks. */
  async ask(seat: Seat): Promise<Decision<T> | undefined> {
    const [{ session }, bot] = [this.#match, this.#seated[seat]];
    if (!bot) return undefined;
    const asked = (this.#answer ??= Promise.resolve(bot.decide(session, session.moveCount)));
    const decision = await asked;
    return asked === this.#answer ? decision : undefined;
  }
}
