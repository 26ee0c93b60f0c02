import { random, type Roster } from "@parlour/bots";
import type { Game, GameTypes } from "@parlour/core";
import type { CSSResultGroup } from "lit";
import { GameElement } from "./game-element.ts";
import { optionProperties, type OptionProperties } from "../hosting/settings.ts";

export interface GameElementClass<T extends GameTypes> {
  new (): GameElement<T> & OptionProperties<T>;
  styles: CSSResultGroup;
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

    constructor() {
      super(game, bots);
    }
  };
}
