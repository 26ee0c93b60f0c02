import { warBots } from "@parlour/bots";
import { war, type PlayedMove, type War } from "@parlour/core";
import type { CSSResultGroup, TemplateResult } from "lit";
import {
  button,
  define,
  bareElementFor,
  GameElement,
  pileStyles,
  type Scene,
  type Stage,
} from "../../element/index.ts";
import { renderBoard } from "./board.ts";
import { choreographFlip } from "./choreography.ts";
import { warLayout } from "./layout.ts";
import { warTheme } from "./theme.ts";
import { warPhrases } from "./phrases.ts";

/** `<war-game>` */
export class WarGame extends bareElementFor(war, warBots) {
  static override styles: CSSResultGroup = [GameElement.styles, pileStyles, warLayout, warTheme];
  static readonly phrases = warPhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts: "seat name card count badge spoils",
    customProperties: "card-paper card-black card-red card-back",
  };

  protected override readonly repeats = "freely";

  protected override renderBoard(scene: Scene<War>): TemplateResult {
    return renderBoard(scene);
  }

  protected override renderMoves({ moves, isTooSoon, language }: Scene<War>): TemplateResult[] {
    // Flip keeps its place, and the focus, while there is nothing to play.
    const shown = moves.length > 0 ? moves : (["flip"] as const);
    return shown.map((move) =>
      button(warPhrases.in(language)[move], "move", moves.length > 0 && !isTooSoon, () => this.play(move)),
    );
  }

  protected override choreograph(stage: Stage, { move }: PlayedMove<War>): (() => void) | undefined {
    return move === "flip" ? choreographFlip(stage) : undefined;
  }

  protected override isPlainToSee({ type }: War["happening"]): boolean {
    return type === "turned-up" || type === "war-cards";
  }
}

define("war-game", WarGame);

declare global {
  interface HTMLElementTagNameMap {
    "war-game": WarGame;
  }
}
