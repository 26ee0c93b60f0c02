import type { Breathe } from "@parlour/bots";
import { SeatedBot, type Decision } from "@parlour/bots/internal/seats";
import type { GameTypes, PlayedMove, Seat, Session } from "@parlour/core";
import type { PlayOut } from "../protocol/state.ts";
import type { SeatBots } from "./seating.ts";

/** Finds the moves of one game that no person need make: the bots', and the rest while the game is played out. */
export class AutoPlayer<T extends GameTypes> {
  playOut: PlayOut;
  readonly #session: Session<T>;
  readonly #bots: (SeatedBot<T> | null)[];
  readonly #hasPeople: boolean;
  readonly #lastChoices = new Map<Seat, T["move"]>();
  #decisionsLeft: number;

  /** `maxDecisions` bounds only a game without people, which nobody might be there to stop. */
  constructor(session: Session<T>, bots: SeatBots<T>, breathe: Breathe, maxDecisions: number) {
    const { game, setup } = session;
    this.#session = session;
    this.#bots = bots.map((bot, seat) => bot && new SeatedBot(game, bot, seat, setup.seed, breathe));
    this.#hasPeople = bots.includes(null);
    this.#decisionsLeft = this.#hasPeople ? Infinity : maxDecisions;
    this.playOut = this.#hasPeople ? "off" : "to-decisions";
  }

  get isCutOff(): boolean {
    return this.#session.toMove !== null && this.#decisionsLeft <= 0;
  }

  /** Whether the next move is one of its own. */
  get isToMove(): boolean {
    const { toMove, outcome } = this.#session;
    if (outcome || this.isCutOff) return false;
    if (toMove === null) return this.playOut !== "off";
    // A bot always answers a person. With nobody at the table, a pause holds the bots too.
    if (this.#bots[toMove]) return this.#hasPeople || this.playOut !== "off";
    return this.playOut === "to-end" && this.#repeatable(toMove) !== undefined;
  }

  /** Only while it `isToMove`. */
  async decide(): Promise<Decision<T> | undefined> {
    const session = this.#session;
    const { toMove } = session;
    if (toMove === null) return session.moves[0];
    return this.#bots[toMove]?.decide(session, session.moveCount) ?? this.#repeatable(toMove);
  }

  /** Takes note of a move, whoever made it. */
  follow({ seat, move }: PlayedMove<T>): void {
    if (seat === null) return;
    this.#lastChoices.set(seat, move);
    this.#decisionsLeft--;
  }

  #repeatable(seat: Seat): T["move"] | undefined {
    return this.#session.moves.find((move) => move === this.#lastChoices.get(seat));
  }
}
