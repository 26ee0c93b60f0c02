import { holdem, type GameRecord, type Holdem, type HoldemView } from "@parlour/core";
import type { Scene } from "../../element/index.ts";

/** A hand as it ended, with the names that its seats had then. */
export interface FinishedHand {
  readonly view: HoldemView;
  readonly names: readonly string[];
}

/** Whether a hand has been played and paid, and the next hasn't begun. */
export function isSettled({ street, pot, toMove }: HoldemView): boolean {
  return street !== null && pot === 0 && toMove === null;
}

type Element = HTMLElement & { readonly record: GameRecord<Holdem> | null };

/**
 * Finds the hand that ended last. If the element didn't see it end, as after a reload, it comes from the record. An online
 * table has no record, so there each hand's end is kept in the tab's `sessionStorage`, as a spectator saw it.
 */
export class LastHand {
  readonly #element: Element;
  #found: { readonly key: string; readonly hand: FinishedHand | undefined } | undefined;

  constructor(element: Element) {
    this.#element = element;
  }

  before(scene: Scene<Holdem>): FinishedHand | undefined {
    const { view, nameOf } = scene;
    const names = view.stacks.map((_, seat) => nameOf(seat));
    if (isSettled(view)) {
      const hand = { view, names };
      if (this.#found?.hand?.view !== view) this.#store({ view: asSpectator(view), names });
      this.#found = { key: "", hand };
      return hand;
    }
    // A look through the record takes time, so it is made once for each hand.
    const key = [view.hand, view.nets, names].join();
    if (this.#found?.key !== key) {
      const fitting = (hand: FinishedHand | undefined): FinishedHand | undefined =>
        hand && leadsTo(hand, { view, names }) ? hand : undefined;
      const hand =
        fitting(this.#found?.hand) ?? fitting(this.#fromRecord(view.hand - 1, names) ?? this.#stored());
      this.#found = { key, hand };
    }
    return this.#found.hand;
  }

  #fromRecord(number: number, names: readonly string[]): FinishedHand | undefined {
    const { record } = this.#element;
    if (!record || number === 0) return undefined;
    const game = holdem.start({ options: record.options, seed: record.seed });
    for (const move of record.moves) {
      game.play(move);
      if (game.toMove === null && holdem.rules.round?.(game) === number) return { view: game.view(), names };
    }
    return undefined;
  }

  get #storageKey(): string | null {
    const table = this.#element.getAttribute("table");
    return table && `parlour-last-hand ${table}`;
  }

  #store(hand: FinishedHand): void {
    try {
      if (this.#storageKey) sessionStorage.setItem(this.#storageKey, JSON.stringify(hand));
    } catch {
      // The browser blocks its storage, and the hand then lasts as long as the page.
    }
  }

  #stored(): FinishedHand | undefined {
    try {
      const text = this.#storageKey && sessionStorage.getItem(this.#storageKey);
      return text ? (JSON.parse(text) as FinishedHand) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** A settled view without the cards that its viewer didn't show, since the tab's storage outlasts their seat. */
function asSpectator(view: HoldemView): HoldemView {
  const hole = view.hole.map((cards, seat) => (view.showdown?.[seat] ? cards : null));
  return { ...view, viewer: null, hole };
}

/** Whether `last` came just before the hand in play, and not in another game: everyone who stayed has what it left them. */
function leadsTo(last: FinishedHand, { view, names }: FinishedHand): boolean {
  return (
    last.view.hand === view.hand - 1 &&
    names.every((name, seat) => name !== last.names[seat] || view.nets[seat] === last.view.nets[seat])
  );
}
