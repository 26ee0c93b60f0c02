import { dice, type Dice } from "@parlour/core";
import type { CSSResultGroup, TemplateResult } from "lit";
import { define, bareElementFor, GameElement, type Scene, type Stage } from "../../element/index.ts";
import { renderBoard } from "./board.ts";
import { choreographRoll } from "./choreography.ts";
import { dicePhrases } from "./phrases.ts";
import { diceStyles } from "./styles.ts";

/** `<dice-game>` */
export class DiceGame extends bareElementFor(dice) {
  static override styles: CSSResultGroup = [GameElement.styles, diceStyles];
  static readonly phrases = dicePhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts: "seat name die badge track counter",
    customProperties: "die-body die-pips",
  };

  protected override readonly repeats = "freely";

  protected override renderBoard(scene: Scene<Dice>): TemplateResult {
    return renderBoard(scene);
  }

  protected override choreograph(stage: Stage): () => void {
    return choreographRoll(stage);
  }

  protected override isPlainToSee({ type }: Dice["happening"]): boolean {
    return type === "rolled";
  }
}

define("dice-game", DiceGame);

declare global {
  interface HTMLElementTagNameMap {
    "dice-game": DiceGame;
  }
}
