import { html, nothing, type TemplateResult } from "lit";
import { button } from "../frame/button.ts";
import type { ReplayPhrases } from "./phrases.ts";

interface Transport {
  readonly position: number;
  readonly length: number;
  readonly isPlaying: boolean;
  /** Counts from 1. */
  readonly gameNumber: number;
  readonly gameCount: number;
  readonly toggle: () => void;
  readonly stepOn: () => void;
  readonly windTo: (position: number) => void;
  readonly showGame: (number: number) => void;
}

/** A replay's buttons and scrubber, and a choice of game where there are several. */
export function renderTransport(transport: Transport, say: ReplayPhrases): TemplateResult {
  const { position, length, isPlaying, gameNumber, gameCount, toggle, windTo } = transport;
  const scrub = ({ target }: Event): void => {
    windTo((target as HTMLInputElement).valueAsNumber);
  };
  return html`<div class="transport">
    <div>
      ${button(say.back, "back", position > 0, () => {
        windTo(position - 1);
      })}
      ${button(isPlaying ? say.pause : say.play, "move play", length > 0 || gameCount > 1, toggle)}
      ${button(say.next, "next", position < length || gameNumber < gameCount, () => {
        transport.stepOn();
      })}
    </div>
    <div>
      <input
        part="scrubber"
        type="range"
        aria-label=${say.scrubber}
        list="marks"
        max=${length}
        .value=${String(position)}
        @input=${scrub}
      />
      <span part="position" .style=${`width: ${say.position(length, length).length - 1}ch`}
        >${say.position(position, length)}</span
      >
    </div>
    ${gameCount > 1 ? renderGames(transport, say) : nothing}
  </div>`;
}

function renderGames({ gameNumber, gameCount, showGame }: Transport, say: ReplayPhrases): TemplateResult {
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) showGame(input.valueAsNumber);
  };
  return html`<label part="games">
    ${say.game}
    <input type="number" required min="1" max=${gameCount} .value=${String(gameNumber)} @change=${choose} />
    ${say.ofGames(gameCount)}
  </label>`;
}
