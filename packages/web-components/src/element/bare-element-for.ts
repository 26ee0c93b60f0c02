import { random, type Critic, type Roster } from "@parlour/bots";
import type { Game, GameTypes } from "@parlour/core";
import type { CSSResultGroup, CSSResultOrNative } from "lit";
import { amountStyles } from "../frame/amount-form.ts";
import { pickStyles } from "../frame/move-buttons.ts";
import { GameElement } from "./game-element.ts";
import { optionProperties, type OptionProperties } from "../match/settings.ts";

export interface GameElementClass<T extends GameTypes> {
  new (): GameElement<T> & OptionProperties<T>;
  styles: CSSResultGroup;
  readonly game: Game<T>;
  /** The bots that `bot` and `seats` may name, strongest first. */
  readonly bots: Roster<T>;
  /** Judges moves for `<game-replay review>`. Without one, a move is marked if the strongest bot would not make it. */
  readonly critic?: Critic<T>;
}

/** The same as `elementFor`, for a subclass that draws its own board. A bundle then leaves out the code that draws layouts. */
export function bareElementFor<T extends GameTypes>(
  game: Game<T>,
  bots: Roster<T> = [random],
): GameElementClass<T> {
  return class extends GameElement<T> {
    static override properties = optionProperties(game);
    static readonly game = game;
    static readonly bots = bots;

    constructor() {
      super(game, bots);
    }

    // A subclass's own styles would replace `styles`.
    protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
      return [amountStyles, pickStyles, ...super.finalizeStyles(styles)];
    }
  };
}
