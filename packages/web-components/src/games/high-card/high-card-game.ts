import { highCard, type HighCard } from "@parlour/core";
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
import { highCardPhrases } from "./phrases.ts";
import { highCardStyles } from "./styles.ts";

/** `<high-card-game>` */
export class HighCardGame extends bareElementFor(highCard) {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    pileStyles,
    handStyles,
    threeDecksStyles,
    highCardStyles,
  ];
  static readonly phrases = highCardPhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts: "seat name card count badge rounds decks",
    customProperties: "card-paper card-black card-red card-back",
  };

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
