import { at } from "../../basics/lists.ts";
import type { Seat } from "../../engine/definition/types.ts";
import type { Card } from "../../pieces/card.ts";
import { ArrayOfLists } from "../../structures/array-of-lists.ts";
import { Graph } from "../../structures/graph.ts";
import type { WarPlayer } from "./players.ts";

const CARDS_IN_A_WAR_ROUND = 4;

export interface LaidCard {
  readonly card: Card;
  readonly faceUp: boolean;
  /** 0 for the battle's first flip, then the number of the war round. */
  readonly round: number;
}

export interface Contender {
  readonly seat: Seat;
  readonly player: WarPlayer;
}

const NOBODY: readonly Contender[] = [];

function hasCards({ player }: Contender): boolean {
  return !player.hasEmptyDeck();
}

/**
 * The cards laid in the latest battle, and who is still fighting for them. The chart decides what happens when. One
 * object serves a whole game, since a simulation fights millions of battles a second.
 */
export class Battle {
  readonly #seats: readonly Contender[];
  #pot: ArrayOfLists<LaidCard>;
  /** The pot stays in view, as it lay, until the next battle. */
  #isPickedUp = false;
  #rivals = new Graph<Contender>();
  /** Those whom a walk of the rivals reaches, kept from one change of the graph to the next. */
  #contenders: readonly Contender[] = [];
  #round = 0;

  constructor(players: readonly WarPlayer[]) {
    this.#seats = players.map((player, seat) => ({ seat, player }));
    this.#pot = new ArrayOfLists(players.length);
  }

  /** A battle that has got this far: the cards that each seat has laid, and the seats still in it. */
  static resumed(
    players: readonly WarPlayer[],
    laid: readonly (readonly LaidCard[])[],
    contenders: readonly Seat[],
    warRounds: number,
  ): Battle {
    const battle = new Battle(players);
    laid.forEach((cards, seat) => {
      for (const card of cards) battle.#pot.insert(seat, card);
    });
    battle.#enter(({ seat }) => contenders.includes(seat));
    battle.#round = warRounds;
    return battle;
  }

  /** In seat order. */
  get contenders(): readonly Contender[] {
    return this.#contenders;
  }

  get warRounds(): number {
    return this.#round;
  }

  get isPickedUp(): boolean {
    return this.#isPickedUp;
  }

  /** What a seat has laid, in the order laid. */
  laidBy(seat: Seat): LaidCard[] {
    return this.#pot.toArray(seat);
  }

  /** A contender's face-up card, which is always the last that it laid. */
  shownBy(seat: Seat): LaidCard {
    const shown = this.#pot.retrieve(seat);
    if (!shown) throw new RangeError(`Seat ${seat} has laid no card.`);
    return shown;
  }

  laidInThisFlip(seat: Seat): boolean {
    return this.shownBy(seat).round === this.#round;
  }

  /** A two forces a war only in the flip that turns it up, not while it stands for a player with no cards. */
  forcesWar({ seat, player }: Contender): boolean {
    return this.laidInThisFlip(seat) && player.startsAutomaticWar(this.shownBy(seat).card);
  }

  isSpy(seat: Seat, { card, faceUp }: LaidCard): boolean {
    return !faceUp && at(this.#seats, seat).player.isSpy(card);
  }

  /** Any spy ends the battle, so a spy in the pot was laid in this flip. */
  spymasters(): readonly Contender[] {
    if (this.#round === 0) return NOBODY;
    return this.#contenders.filter(({ seat }) => this.laidBy(seat).some((laid) => this.isSpy(seat, laid)));
  }

  /** The contender who shows the highest rank: the first of them, if several do. */
  leader(): Contender {
    let leader = at(this.#contenders, 0);
    for (const rival of this.#contenders) if (this.rankOf(rival) > this.rankOf(leader)) leader = rival;
    return leader;
  }

  rankOf({ seat }: Contender): number {
    return this.shownBy(seat).card.value;
  }

  /** Every seat that has cards joins in, and turns one up. */
  open(): void {
    this.#pot.removeAll();
    this.#isPickedUp = false;
    this.#round = 0;
    this.#enter(hasCards);
    for (const contender of this.#contenders) this.#lay(contender, 1);
  }

  /** Every contender lays three cards down and one up, or as many of those as it has. */
  fightWarRound(): void {
    this.#round++;
    for (const contender of this.#contenders) {
      this.#lay(contender, Math.min(CARDS_IN_A_WAR_ROUND, contender.player.cardCount));
    }
  }

  /** Cuts off everyone but `survivor` and those whom `staysIn` keeps. What they laid stays in the pot. */
  narrowTo(survivor: Contender, staysIn: (rival: Contender) => boolean): void {
    for (const rival of this.#contenders) {
      if (rival !== survivor && !staysIn(rival)) this.#rivals.remove(rival.seat);
    }
    this.#contenders = this.#rivals.walk(survivor.seat);
  }

  /** The whole pot: each seat's cards in the order laid, going round the table from `firstSeat`. */
  potFrom(firstSeat: Seat): Card[] {
    const laid: LaidCard[] = [];
    const seatCount = this.#isPickedUp ? 0 : this.#seats.length;
    for (let turn = 0; turn < seatCount; turn++) this.#pot.toArray((firstSeat + turn) % seatCount, laid);
    return laid.map(({ card }) => card);
  }

  /** Ends the battle, once the pot's cards have been given their new places. */
  clearAway(): void {
    this.#isPickedUp = true;
    this.#rivals.removeAll();
  }

  /** The pot and the rivalries, face-down cards included. */
  show(): string {
    const pot = this.#pot.display(({ card, faceUp }) => (faceUp ? card.short : `(${card.short})`));
    return `${pot}\n${this.#rivals.display(({ player }) => player.name)}`.trimEnd();
  }

  /** The same battle, between copies of its players. */
  clone(players: readonly WarPlayer[]): Battle {
    const copy = new Battle(players);
    copy.#pot = this.#pot.clone();
    copy.#isPickedUp = this.#isPickedUp;
    copy.#rivals = this.#rivals.clone(({ seat }) => at(copy.#seats, seat));
    copy.#contenders = this.#contenders.map(({ seat }) => at(copy.#seats, seat));
    copy.#round = this.#round;
    return copy;
  }

  toJSON(): object {
    const contenders = this.#contenders.map(({ seat }) => seat);
    return {
      pot: this.#pot,
      isPickedUp: this.#isPickedUp,
      rivals: this.#rivals,
      contenders,
      round: this.#round,
    };
  }

  /** Makes each seat that joins in a rival of all the others. */
  #enter(joinsIn: (candidate: Contender) => boolean): void {
    let last: Seat | null = null;
    for (const candidate of this.#seats) {
      if (!joinsIn(candidate)) continue;
      last = candidate.seat;
      this.#rivals.insert(last, candidate);
      for (let earlier = 0; earlier < last; earlier++) {
        if (this.#rivals.retrieve(earlier)) this.#rivals.join(earlier, last);
      }
    }
    this.#contenders = last === null ? NOBODY : this.#rivals.walk(last);
  }

  #lay({ seat, player }: Contender, count: number): void {
    for (let left = count; left > 0; left--) {
      this.#pot.insert(seat, { card: player.drawCard(), faceUp: left === 1, round: this.#round });
    }
  }
}
