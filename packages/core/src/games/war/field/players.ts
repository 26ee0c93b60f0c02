import { ParlourError, Player, type Card, type PlayerDetails } from "../../../authoring.ts";
import { RingOfArrays } from "../structures/ring-of-arrays.ts";

export const LEVELS = ["beginner", "intermediate", "advanced"] as const;

export type WarLevel = (typeof LEVELS)[number];

/** A player and their downstack. The game never looks at the level: it asks the player what a card does. */
export abstract class WarPlayer extends Player {
  readonly #downstack: RingOfArrays<Card>;

  /** `cards` is the downstack, top card first. */
  constructor(details: PlayerDetails, cards: readonly Card[] = []) {
    super(details);
    this.#downstack = new RingOfArrays(cards);
  }

  abstract get level(): WarLevel;

  /** Whether turning up this card forces a war, however low it is. */
  abstract startsAutomaticWar(card: Card): boolean;

  /** Whether laying this card face down wins the war outright. */
  abstract isSpy(card: Card): boolean;

  get cardCount(): number {
    return this.#downstack.size;
  }

  /** A copy of the downstack, top card first. */
  get downstack(): Card[] {
    return this.#downstack.toArray();
  }

  hasEmptyDeck(): boolean {
    return this.#downstack.size === 0;
  }

  /** Takes the top card. */
  drawCard(): Card {
    const card = this.#downstack.remove();
    if (card === undefined) throw new ParlourError("no-cards", `${this.name} has no cards.`);
    return card;
  }

  /** Puts a card under the downstack. */
  addCard(card: Card): void {
    this.#downstack.insert(card);
  }

  /** Whether the downstack is these cards in this order. */
  holdsExactly(cards: readonly Card[]): boolean {
    return (
      cards.length === this.cardCount &&
      cards.every((card, index) => this.#downstack.retrieve(index)?.compare(card) === 0)
    );
  }

  override show(): string {
    return `${super.show()}, ${this.level}: ${this.#downstack.display() || "no cards"}`;
  }

  clone(): WarPlayer {
    return playerOfLevel(this.level, this, this.downstack);
  }

  override toJSON(): object {
    return { ...super.toJSON(), level: this.level, downstack: this.#downstack };
  }
}

export class BeginnerPlayer extends WarPlayer {
  get level(): WarLevel {
    return "beginner";
  }

  startsAutomaticWar(): boolean {
    return false;
  }

  isSpy(): boolean {
    return false;
  }
}

export class IntermediatePlayer extends WarPlayer {
  get level(): WarLevel {
    return "intermediate";
  }

  startsAutomaticWar(card: Card): boolean {
    return card.value === 2;
  }

  isSpy(): boolean {
    return false;
  }
}

export class AdvancedPlayer extends WarPlayer {
  get level(): WarLevel {
    return "advanced";
  }

  startsAutomaticWar(card: Card): boolean {
    return card.value === 2;
  }

  isSpy(card: Card): boolean {
    return card.isJoker;
  }
}

const PLAYER_CLASSES = {
  beginner: BeginnerPlayer,
  intermediate: IntermediatePlayer,
  advanced: AdvancedPlayer,
};

export function playerOfLevel(level: WarLevel, details: PlayerDetails, cards: readonly Card[]): WarPlayer {
  return new PLAYER_CLASSES[level](details, cards);
}
