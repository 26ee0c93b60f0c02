import { random, type Critic, type Roster } from "@parlour/bots";
import type { AmountRange, Game, GameTypes } from "@parlour/core";
import type { CSSResultGroup, CSSResultOrNative } from "lit";
import { amountForm, amountStyles } from "../frame/amount-form.ts";
import { moveLabel } from "../frame/move-label.ts";
import type { Scene } from "../frame/scene.ts";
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

/**
 * An element for `game`, with an attribute and a property for each of its options. It plays as it is, through
 * the game's narration and legal moves. Extend it to draw a board.
 */
export function elementFor<T extends GameTypes>(
  game: Game<T>,
  bots: Roster<T> = [random],
): GameElementClass<T> {
  return class extends GameElement<T> {
    static override properties = optionProperties(game);
    static readonly game = game;
    static readonly bots = bots;

    #lastAmount: AmountRange | null = null;

    constructor() {
      super(game, bots);
    }

    // A subclass's own styles would replace `styles`.
    protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
      return [amountStyles, ...super.finalizeStyles(styles)];
    }

    protected override renderMoves(scene: Scene<T>): unknown {
      const range = (this.#lastAmount = scene.amount ?? this.#lastAmount);
      return [
        super.renderMoves(scene),
        range &&
          amountForm(
            range,
            moveLabel(game, range.move, scene.language),
            scene,
            scene.amount !== null && !scene.isTooSoon,
            (move) => this.play(move),
          ),
      ];
    }
  };
}
