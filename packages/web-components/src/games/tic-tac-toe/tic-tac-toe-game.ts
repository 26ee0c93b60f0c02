import { ticTacToeBots } from "@parlour/bots";
import { ticTacToe, type PlayedMove, type Square, type TicTacToe } from "@parlour/core";
import { nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { define, bareElementFor, GameElement, type Scene, type Stage } from "../../element/index.ts";
import { renderBoard } from "./board.ts";
import { drawMark } from "./choreography.ts";
import { ticTacToePhrases } from "./phrases.ts";
import { ticTacToeStyles } from "./styles.ts";

/** `<tic-tac-toe-game>` */
export class TicTacToeGame extends bareElementFor(ticTacToe, ticTacToeBots) {
  static override styles: CSSResultGroup = [GameElement.styles, ticTacToeStyles];
  static readonly phrases = ticTacToePhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts: "seat name score grid square mark x o line",
    customProperties: "x o line",
  };

  #cursor: Square = "b2";

  protected override renderBoard(scene: Scene<TicTacToe>): TemplateResult {
    return renderBoard(scene, {
      cursor: this.#cursor,
      point: (square) => {
        this.#cursor = square;
        this.requestUpdate();
      },
      // A taken square is played too, so that the game itself says why not.
      choose: (square) => scene.moves.length > 0 && this.play(square),
    });
  }

  protected override renderMoves(): typeof nothing {
    return nothing;
  }

  protected override choreograph(stage: Stage, move: PlayedMove<TicTacToe>): () => void {
    return () => {
      drawMark(stage, move);
    };
  }
}

define("tic-tac-toe-game", TicTacToeGame);

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe-game": TicTacToeGame;
  }
}
