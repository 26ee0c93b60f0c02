import { at, writeNumber, type Language, type Seat, type Wording } from "@parlour/core";
import type { OnlineSeat, OnlineState } from "../online/messages.ts";
import { shownName } from "../words/names.ts";
import { visitPhrases } from "./phrases.ts";

/** Puts the state of an online table, as opposed to that of its game, into words. */
export class TableWords {
  readonly say: ReturnType<typeof visitPhrases.in>;
  readonly #state: OnlineState;
  readonly #language: Language;
  readonly #names: Pick<Wording, "names">;

  constructor(state: OnlineState, language: Language, names: Pick<Wording, "names">) {
    this.say = visitPhrases.in(language);
    this.#state = state;
    this.#language = language;
    this.#names = names;
  }

  readonly nameOf = (seat: Seat): string => this.shown(at(this.#state.seats, seat));

  readonly shown = (holder: OnlineSeat): string => shownName(holder, this.#language, this.#names);

  /** The label of the host's way to begin, which says what becomes of those who are missing. */
  get start(): string {
    const { dealsItself, seats, status } = this.#state;
    if (!dealsItself && seats.some(({ isTaken }) => !isTaken)) return this.say.startWithBots;
    return status === "over" ? this.say.startWithout : this.say.start;
  }

  /** Why this seat isn't playing, if it can do something about that. */
  get ownAbsence(): string | null {
    const { can, seats, seat } = this.#state;
    if (can.rebuy) return this.say.noChips;
    if (!can.comeBack || seat === null) return null;
    return seats[seat]?.isSittingOut ? this.say.sittingOut : this.say.missedTurn;
  }

  /** What holds the table up, unless that is a move, a rematch or a free seat. */
  get holdUp(): string | null {
    const { status, seats, seat, host, seatsToFill, dealsItself, dealsAt, toMove, isResting } = this.#state;
    const namesOf = (isSo: (holder: OnlineSeat) => boolean): string[] => seats.filter(isSo).map(this.shown);
    if (status === "waiting") {
      const absent = namesOf(({ present }) => !present);
      if (seatsToFill === 0 && absent.length > 0) return this.say.awaitReturn(absent);
      if (!dealsItself || host === null) return null;
      return host === seat ? this.say.youStart : this.say.hostStarts(this.nameOf(host));
    }
    if (status !== "playing") return null;
    if (isResting) return this.say.resting;
    if (!dealsItself || toMove !== null || dealsAt !== null) return null;
    const busted = namesOf(({ mayRebuy }) => mayRebuy);
    return busted.length > 0 ? this.say.awaitRebuy(busted) : this.say.awaitTwo;
  }

  /** A row for each player, best first, under `say.columns`. */
  get standings(): [name: string, boughtIn: string, chips: string, net: string][] {
    const amount = (units: number): string =>
      writeNumber(Math.round(100 * Math.abs(units)), this.#language, 2);
    return (this.#state.standings ?? []).map(({ name, boughtIn, chips, net, hasLeft }) => [
      hasLeft ? this.say.hasLeft(name) : name,
      amount(boughtIn),
      amount(chips),
      (net < 0 ? "-" : net > 0 ? "+" : "") + amount(net),
    ]);
  }

  /** The same as lines of text. Each begins with a number, so that a spreadsheet takes no name for a formula. */
  get standingsAsText(): string[] {
    return this.standings.map((row, index) => `${index + 1}. ${this.say.row(...row)}`);
  }
}
