import { poker, type Poker } from "@parlour/core";
import type { CSSResultGroup, TemplateResult } from "lit";
import {
  dealHands,
  define,
  bareElementFor,
  GameElement,
  handStyles,
  pileStyles,
  threeDecksStyles,
  type Scene,
  type Stage,
} from "../../element/index.ts";
import { renderBoard } from "./board.ts";
import { pokerPhrases } from "./phrases.ts";
import { pokerStyles } from "./styles.ts";

/** `<poker-game>` */
export class PokerGame extends bareElementFor(poker) {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    pileStyles,
    handStyles,
    threeDecksStyles,
    pokerStyles,
  ];
  static readonly phrases = pokerPhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts: "card count badge ladder decks",
    customProperties: "card-paper card-black card-red card-back",
  };

  protected override renderBoard(scene: Scene<Poker>): TemplateResult {
    return renderBoard(scene);
  }

  protected override choreograph(stage: Stage): () => void {
    return () => {
      const landedAt = dealHands(stage, stage.all(".hand:not(.earlier) playing-card"));
      stage.reveal("[aria-current=true]", landedAt, { color: "inherit", backgroundColor: "transparent" });
    };
  }

  protected override isPlainToSee({ type }: Poker["happening"]): boolean {
    // The last deal is told, since the best hand takes its place.
    return type === "cards-left" || (type === "dealt" && !this.outcome);
  }
}

define("poker-game", PokerGame);

declare global {
  interface HTMLElementTagNameMap {
    "poker-game": PokerGame;
  }
}
