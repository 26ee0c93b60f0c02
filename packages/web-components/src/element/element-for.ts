import { mcts, random, type Critic, type Roster } from "@parlour/bots";
import { wordsIn, type Game, type GameTypes } from "@parlour/core";
import { readLayout, type AnyCatalogue } from "@parlour/core/internal";
import { html, type CSSResultGroup, type CSSResultOrNative } from "lit";
import { pageLanguages } from "../dom/page-languages.ts";
import { problemWith } from "../dom/problem.ts";
import { moveLabel } from "../frame/move-label.ts";
import type { Scene } from "../frame/scene.ts";
import { LayoutBoard } from "../layout/layout-board.ts";
import { layoutStyles } from "../layout/styles/index.ts";
import { bareElementFor, type GameElementClass } from "./bare-element-for.ts";
import type { GameElement } from "./game-element.ts";

/** A game's module, as `import * as hearts from "./hearts.ts"` gives it. */
export interface GameModule<T extends GameTypes> {
  readonly default: Game<T>;
  /** Strongest first. */
  readonly bots?: Roster<T>;
  readonly critic?: Critic<T>;
  /** Catalogues, as `addPhrases` takes them. */
  readonly languages?: readonly AnyCatalogue[];
}

/**
 * An element for a game, or for all that its module exports, with an attribute and a property for each option. It draws
 * the game's layout, or else its picture. Extend it to draw a board of your own.
 */
export function elementFor<T extends GameTypes>(
  source: Game<T> | GameModule<T>,
  bots?: Roster<T>,
): GameElementClass<T> {
  const module = "default" in source ? source : { default: source };
  const { default: game, critic, languages = [] }: GameModule<T> = module;
  for (const catalogue of languages) pageLanguages()?.add(catalogue);
  const roster = bots ?? ("default" in source ? botsOf(source) : [random]);
  // A class can't extend one whose properties depend on a type parameter, as those for the options do.
  const Bare = bareElementFor(game, roster) as unknown as typeof GameElement<T>;

  const element = class extends Bare {
    static readonly critic = critic;
    readonly #board = new LayoutBoard(this, this.moveButtons);

    // A subclass's own styles would replace `styles`.
    protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
      const own = super.finalizeStyles(styles);
      return game.words.layout ? [...super.finalizeStyles(layoutStyles), ...own] : own;
    }

    protected override renderBoard(scene: Scene<T>): unknown {
      const { view, seat, language, nameOf, scores } = scene;
      const words = wordsIn(language, game);
      if (!game.words.layout) return super.renderBoard(scene);
      let board: unknown;
      const problem = problemWith(() => {
        const layout = readLayout(words.layout?.(view, { seat, language, nameOf }), scores.length);
        board = this.#board.render({ headline: words.title, ...layout }, scene);
      });
      return problem ? html`<p part="error" role="alert">${problem.message}</p>` : board;
    }

    protected override isBoardHeld(): boolean {
      return this.#board.isHolding;
    }

    protected override renderMoves(scene: Scene<T>): unknown {
      return this.#board.renderMoves(scene, (move) => moveLabel(game, move, scene.language));
    }
  };
  return element as unknown as GameElementClass<T>;
}

/** The module's bots, and then those that play any game, unless their names are taken. */
function botsOf<T extends GameTypes>({ default: game, bots = [] }: GameModule<T>): Roster<T> {
  const names = bots.map(({ name }) => name.toLowerCase());
  const universal = game.rules.imagine ? [mcts, random] : [random];
  return [...bots, ...universal.filter(({ name }) => !names.includes(name))];
}
