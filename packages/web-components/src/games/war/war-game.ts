import { warBots } from "@parlour/bots";
import { war, type PlayedMove, type Story, type War } from "@parlour/core";
import type { CSSResultGroup, TemplateResult } from "lit";
import { button, define, GameElement, optionProperties } from "../../base/index.ts";
import type { OptionProperties, Scene } from "../../base/index.ts";
import "../../pieces/playing-card.ts";
import { renderBoard } from "./board.ts";
import { choreographFlip } from "./choreography.ts";
import { warLayout } from "./layout.ts";
import { warTheme } from "./theme.ts";

const LABELS: Record<War["move"], string> = {
  flip: "Flip",
  "collect high-first": "High first",
  "collect low-first": "Low first",
  "collect shuffled": "Shuffled",
};

/** The cards on the table already say these. */
const PLAIN_TO_SEE: readonly War["happening"]["type"][] = ["turned-up", "war-cards"];

/** `<war-game>` */
export class WarGame extends GameElement<War> {
  static override properties = optionProperties(war);
  static override styles: CSSResultGroup = [GameElement.styles, warLayout, warTheme];

  constructor() {
    super(war, warBots);
  }

  protected override renderBoard(scene: Scene<War>): TemplateResult {
    return renderBoard(scene);
  }

  protected override renderMoves({ moves }: Scene<War>): TemplateResult[] {
    // Flip keeps its place, and the focus, while there is nothing to play.
    const shown = moves.length > 0 ? moves : (["flip"] as const);
    return shown.map((move) => button(LABELS[move], "move", moves.length > 0, () => this.play(move)));
  }

  protected override choreograph({ move }: PlayedMove<War>): (() => void) | undefined {
    return move === "flip" ? choreographFlip(this.renderRoot, this.tempo) : undefined;
  }

  protected override caption({ happenings, sentences }: Story<War>): string[] {
    return sentences.filter((_, index) => !PLAIN_TO_SEE.some((type) => type === happenings[index]?.type));
  }
}

define("war-game", WarGame);

declare global {
  interface HTMLElementTagNameMap {
    "war-game": WarGame & OptionProperties<War>;
  }
}
