import type { HoldemView } from "@parlour/core";
import { amountText } from "@parlour/core/internal/cards";

const SIZE = /^(?:raise|bet)?\s*(?:to)?\s*([\d,]*\.?\d+)$/i;

/** The keys that size a raise. They only put an amount on the line, so no slip of one finger goes all in. */
export class RaiseSizer {
  // These are in chips, as moves are. The view and the line are in the units that are shown.
  readonly #chipsPerUnit: number;
  readonly #least: number;
  readonly #most: number;
  readonly #step: number;
  readonly #sizes: readonly { key: string; name: string; chips: number }[];
  /** The size's key that was pressed last, until any other is. */
  #sizeKey = "";

  constructor({ options, price, pot, toCall }: HoldemView, { min, max }: { min: number; max: number }) {
    this.#chipsPerUnit = 10 ** options.decimals;
    this.#least = this.#inChips(min);
    this.#most = this.#inChips(max);
    this.#step = options.blinds[1] ?? 1;
    const ofPot = (share: number): number =>
      this.#inChips(price) + Math.floor(share * this.#inChips(pot + toCall));
    this.#sizes = [
      { key: "m", name: "min", chips: this.#least },
      { key: "h", name: "half pot", chips: ofPot(0.5) },
      { key: "p", name: "pot", chips: ofPot(1) },
      { key: "a", name: "all in", chips: this.#most },
    ];
  }

  /** The keys to tell of. A size that would take every chip is called all in, and nothing else. */
  get offers(): string[] {
    const sizes = this.#sizes
      .filter(({ key, chips }) => key === "a" || Math.max(chips, this.#least) < this.#most)
      .map(({ key, name, chips }) => `${key}: ${name} ${this.#legal(chips)}`);
    return this.#least < this.#most ? [...sizes, "↑ ↓"] : sizes;
  }

  rewrite(key: string, line: string): string | undefined {
    const [before, chips] = [this.#sizeKey, line === "" ? 0 : this.#chipsIn(line)];
    this.#sizeKey = "";
    if (chips === undefined) return undefined;
    if (key === "up" || key === "down")
      return this.#legal(line === "" ? 0 : chips + (key === "up" ? this.#step : -this.#step));
    const size = this.#sizes.find((each) => each.key === key);
    if (size) {
      this.#sizeKey = key;
      return this.#legal(size.chips);
    }
    // Another letter shows that the key began a word: "hint", "all in", or what is left of "raise" after its r.
    return before && /^[a-z]$/.test(key) ? (before + key).replace("ai", "rai") : undefined;
  }

  /** What is no size goes to the game as it is, to be played or explained. */
  moveFor(text: string): string {
    const chips = this.#chipsIn(text);
    if (chips !== undefined) return `raise ${chips}`;
    return /^[a-z]/i.test(text) ? text : `raise ${text}`;
  }

  #chipsIn(text: string): number | undefined {
    const amount = Number(SIZE.exec(text.trim())?.[1]?.replaceAll(",", ""));
    return this.#inChips(amount) / this.#chipsPerUnit === amount ? this.#inChips(amount) : undefined;
  }

  #inChips(amount: number): number {
    return Math.round(amount * this.#chipsPerUnit);
  }

  #legal(chips: number): string {
    return amountText(Math.min(this.#most, Math.max(this.#least, chips)) / this.#chipsPerUnit);
  }
}
