import { at, type Card, type Seat } from "../../../authoring.ts";
import { ArrayOfLists } from "../structures/array-of-lists.ts";
import { Graph } from "../structures/graph.ts";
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

/**
 * The cards laid in the latest battle, and who is still fighting for them. The chart decides what happens when. One
 * object serves a whole game, since a simulation fights millions of battles a second.
 */
export class Battle {
  readonly #seats: readonly Contender[];
  #pot: ArrayOfLists<LaidCard>;
  /** The rank of the newest card in each list of the pot, since a battle asks for those again and again. */
  #ranks: number[];
  /** The pot stays in view, as it lay, until the next battle. */
  #isPickedUp = false;
  /** Every seat is the rival of every other, for as long as both are in the battle. */
  #rivals: Graph<Contender>;
  /** Those whom a walk of the rivals reaches. It is worked out again whenever the graph changes. */
  #contenders: readonly Contender[] = [];
  #round = 0;

  constructor(players: readonly WarPlayer[]) {
    this.#seats = players.map((player, seat) => ({ seat, player }));
    this.#pot = new ArrayOfLists(players.length);
    this.#ranks = players.map(() => 0);
    this.#rivals = new Graph(players.length);
    for (let seat = 1; seat < players.length; seat++) {
      for (let earlier = 0; earlier < seat; earlier++) this.#rivals.join(earlier, seat);
    }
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
      for (const card of cards) battle.#addToPot(seat, card);
    });
    battle.#contenders = battle.#seats.filter(({ seat }) => contenders.includes(seat));
    for (const contender of battle.#contenders) battle.#rivals.insert(contender.seat, contender);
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
    if (shown === undefined) throw new RangeError(`Seat ${seat} has laid no card.`);
    return shown;
  }

  laidInThisFlip(seat: Seat): boolean {
    return this.shownBy(seat).round === this.#round;
  }

  /** A two forces a war only in the flip that turns it up, not while it stands for a player with no cards. */
  forcesWar({ seat, player }: Contender): boolean {
    return player.startsAutomaticWar(this.shownBy(seat).card) && this.laidInThisFlip(seat);
  }

  isSpy(seat: Seat, { card, faceUp }: LaidCard): boolean {
    return !faceUp && at(this.#seats, seat).player.isSpy(card);
  }

  /** Any spy ends the battle, so a spy in the pot was laid in this flip. */
  spymasters(): readonly Contender[] {
    if (this.#round === 0) return NOBODY;
    return this.#contenders.filter(({ seat }) => this.#pot.some(seat, (laid) => this.isSpy(seat, laid)));
  }

  /** The highest rank that a contender shows. */
  get highestRank(): number {
    let highest = 0;
    for (const contender of this.#contenders) highest = Math.max(highest, this.rankOf(contender));
    return highest;
  }

  rankOf({ seat }: Contender): number {
    return this.#ranks[seat] ?? 0;
  }

  /** Every seat that has cards joins in, and turns one up. */
  open(): void {
    this.#pot.removeAll();
    this.#isPickedUp = false;
    this.#round = 0;
    let joined = 0;
    for (const contender of this.#seats) {
      if (contender.player.hasEmptyDeck()) continue;
      this.#rivals.insert(contender.seat, contender);
      this.#lay(contender, true);
      joined++;
    }
    this.#contenders =
      joined === this.#seats.length
        ? this.#seats
        : this.#seats.filter(({ seat }) => this.#rivals.retrieve(seat));
  }

  /** Every contender lays three cards down and one up, or as many of those as it has. */
  fightWarRound(): void {
    this.#round++;
    for (const contender of this.#contenders) {
      for (let left = Math.min(CARDS_IN_A_WAR_ROUND, contender.player.cardCount); left > 0; left--)
        this.#lay(contender, left === 1);
    }
  }

  /** Cuts off those whom `staysIn` doesn't keep, which must not be everyone. What they laid stays in the pot. */
  narrowTo(staysIn: (contender: Contender) => boolean): void {
    let survivor = 0;
    for (const contender of this.#contenders) {
      if (staysIn(contender)) survivor = contender.seat;
      else this.#rivals.remove(contender.seat);
    }
    this.#contenders = this.#rivals.walk(survivor);
  }

  /** The whole pot: each seat's cards in the order laid, going round the table from `firstSeat`. */
  potFrom(firstSeat: Seat): Card[] {
    return this.#isPickedUp ? [] : this.#pot.gather(firstSeat, ({ card }) => card);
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
    copy.#ranks = this.#ranks.slice();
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

  #lay({ seat, player }: Contender, faceUp: boolean): void {
    this.#addToPot(seat, { card: player.drawCard(), faceUp, round: this.#round });
  }

  #addToPot(seat: Seat, laid: LaidCard): void {
    this.#pot.insert(seat, laid);
    this.#ranks[seat] = laid.card.value;
  }
}
