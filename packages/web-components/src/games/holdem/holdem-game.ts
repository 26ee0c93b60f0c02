import { holdemBots } from "@parlour/bots";
import { holdem, type Holdem, type PlayedMove } from "@parlour/core";
import { afterForfeit } from "@parlour/core/holdem";
import type { CSSResultGroup, TemplateResult } from "lit";
import { define, bareElementFor, GameElement, type Scene, type Stage } from "../../element/index.ts";
import { renderBetting, type Size } from "./betting.ts";
import { bettingStyles } from "./betting-styles.ts";
import { renderBoard } from "./board.ts";
import { choreographMove } from "./choreography.ts";
import { isSettled, LastHand } from "./last-hand.ts";
import { holdemLayout } from "./layout.ts";
import { renderNotes } from "./notes.ts";
import { holdemPhrases } from "./phrases.ts";
import { holdemTheme } from "./theme.ts";

/** `<holdem-game>` */
export class HoldemGame extends bareElementFor(holdem, holdemBots) {
  static override styles: CSSResultGroup = [GameElement.styles, holdemLayout, bettingStyles, holdemTheme];
  static readonly phrases = holdemPhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts:
      "seat name card stack dealer badge chips board pots fold call raise size slider ahead stakes own-hand side-pots last-hand",
    customProperties: "card-paper card-black card-red card-back",
  };

  /** The size that a person has chosen for a raise, and the decision that they chose it for. */
  #sized: { readonly size: Size; readonly decision: string } | undefined;
  #actsAheadWith: string | null = null;
  readonly #lastHand = new LastHand(this);

  protected override renderBoard(scene: Scene<Holdem>): TemplateResult {
    return renderBoard(asPaid(scene));
  }

  protected override renderMoves(scene: Scene<Holdem>): TemplateResult {
    this.#actAhead(scene);
    const { hand, history, stacks } = scene.view;
    const decision = [hand, history.length, stacks].join();
    return renderBetting(scene, {
      size: this.#sized?.decision === decision ? this.#sized.size : undefined,
      resize: (size) => {
        this.#sized = { size, decision };
        this.requestUpdate();
      },
      play: (move) => this.play(move),
      actsAhead: this.#actsAheadWith !== null,
      actAhead: (isOn) => {
        this.#actsAheadWith = isOn ? holdingIn(scene) : null;
      },
    });
  }

  protected override renderNotes(scene: Scene<Holdem>): TemplateResult {
    return renderNotes(asPaid(scene), this.#lastHand.before(scene));
  }

  /** A tick in the Check/fold box is good for one turn, with the cards that were held when it was made. */
  #actAhead(scene: Scene<Holdem>): void {
    const isSameHand = this.#actsAheadWith === holdingIn(scene) && !isSettled(scene.view);
    const move = scene.moves.find((each) => each === "check" || each === "fold");
    if (isSameHand && move) queueMicrotask(() => this.play(move));
    if (!isSameHand || move) this.#actsAheadWith = null;
  }

  protected override choreograph(stage: Stage, move: PlayedMove<Holdem>): () => void {
    return choreographMove(stage, move);
  }

  protected override isPlainToSee({ type }: Holdem["happening"]): boolean {
    return ["hand-begun", "antes", "posted", "dealt", "street", "shown"].includes(type);
  }
}

function asPaid(scene: Scene<Holdem>): Scene<Holdem> {
  return { ...scene, view: afterForfeit(scene.view, scene.outcome) };
}

/** Tells one hand of one seat from any other. */
function holdingIn({ seat, view }: Scene<Holdem>): string {
  return [seat, view.hand, view.hole[seat ?? -1]].join();
}

define("holdem-game", HoldemGame);

declare global {
  interface HTMLElementTagNameMap {
    "holdem-game": HoldemGame;
  }
}
