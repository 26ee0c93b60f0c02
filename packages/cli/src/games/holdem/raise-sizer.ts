import { readNumber, writeNumber, type HoldemView, type Language } from "@parlour/core";
import { inChips, nearestIn, totalForShare } from "@parlour/core/holdem";
import { terminalPhrases } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

/** The keys that size a raise. They only put an amount on the line, so no slip of one finger goes all in. */
export class RaiseSizer {
  readonly #view: HoldemView;
  readonly #language: Language;
  // These are in chips, as moves are. The view and the line are in the units that are shown.
  readonly #range: { readonly min: number; readonly max: number };
  readonly #step: number;
  readonly #sizes: readonly { key: string; name: string; chips: number }[];
  /** The size's key that was pressed last, until any other is. */
  #sizeKey = "";

  constructor(view: HoldemView, { min, max }: { min: number; max: number }, language: Language) {
    this.#view = view;
    this.#language = language;
    this.#range = { min: inChips(view, min), max: inChips(view, max) };
    this.#step = view.options.blinds[1] ?? 1;
    const say = phrases.in(language);
    this.#sizes = [
      { key: say.leastKey, name: say.least, chips: this.#range.min },
      { key: say.halfPotKey, name: say.halfPot, chips: totalForShare(view, 0.5) },
      { key: say.wholePotKey, name: say.wholePot, chips: totalForShare(view, 1) },
      { key: say.allInKey, name: say.allIn, chips: this.#range.max },
    ];
  }

  /** The keys to tell of. A size that would take every chip is called all in, and nothing else. */
  get offers(): string[] {
    const [{ min, max }, language] = [this.#range, this.#language];
    const sizes = this.#sizes
      .filter(
        ({ key, chips }) => key === phrases.in(language).allInKey || nearestIn(this.#range, chips) < max,
      )
      .map(({ key, name, chips }) => terminalPhrases.in(language).key(key, `${name} ${this.#legal(chips)}`));
    return min < max ? [...sizes, "↑ ↓"] : sizes;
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
    return before && /^\p{L}$/u.test(key) ? (before + key).replace("ai", "rai") : undefined;
  }

  #chipsIn(line: string): number | undefined {
    return readNumber(line, this.#language, { decimals: this.#view.options.decimals }).value;
  }

  #legal(chips: number): string {
    return writeNumber(nearestIn(this.#range, chips), this.#language, this.#view.options.decimals);
  }
}
