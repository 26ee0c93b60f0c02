import { highCard, type HighCard } from "@parlour/core";
import type { CSSResultGroup, TemplateResult } from "lit";
import { define, elementFor, GameElement, type Scene, type Stage } from "../../element/index.ts";
import { dealHands, handStyles } from "../../pieces/hand.ts";
import { pileStyles } from "../../pieces/pile.ts";
import { threeDecksStyles } from "../../pieces/three-decks.ts";
import { renderBoard } from "./board.ts";
import { highCardStyles } from "./styles.ts";

/** `<high-card-game>` */
export class HighCardGame extends elementFor(highCard) {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    pileStyles,
    handStyles,
    threeDecksStyles,
    highCardStyles,
  ];

  protected override renderBoard(scene: Scene<HighCard>): TemplateResult {
    return renderBoard(scene);
  }

  protected override choreograph(stage: Stage): () => void {
    return () => {
      const [first = [], second = []] = stage.all(".hand").map((hand) => stage.all("playing-card", hand));
      const inTurn = first.flatMap((card, index) => [card, ...second.slice(index, index + 1)]);
      stage.reveal("[part=rounds]", dealHands(stage, inTurn));
    };
  }

  protected override isPlainToSee({ type }: HighCard["happening"]): boolean {
    return type === "dealt" || type === "hand";
  }
}

define("high-card-game", HighCardGame);

declare global {
  interface HTMLElementTagNameMap {
    "high-card-game": HighCardGame;
  }
}
