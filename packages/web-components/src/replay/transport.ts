import { grouped } from "@parlour/core/internal/basics";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../frame/button.ts";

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
export function renderTransport(transport: Transport): TemplateResult {
  const { position, length, isPlaying, gameNumber, gameCount, toggle, windTo } = transport;
  const scrub = ({ target }: Event): void => {
    windTo((target as HTMLInputElement).valueAsNumber);
  };
  return html`<div class="transport">
    <div>
      ${button("Back", "back", position > 0, () => {
        windTo(position - 1);
      })}
      ${button(isPlaying ? "Pause" : "Play", "move play", length > 0 || gameCount > 1, toggle)}
      ${button("Next", "next", position < length || gameNumber < gameCount, () => {
        transport.stepOn();
      })}
    </div>
    <div>
      <input
        part="scrubber"
        type="range"
        aria-label="Move"
        list="marks"
        max=${length}
        .value=${String(position)}
        @input=${scrub}
      />
      <span part="position" .style=${`width: ${2 * grouped(length).length + 2}ch`}
        >${grouped(position)} / ${grouped(length)}</span
      >
    </div>
    ${gameCount > 1 ? renderGames(transport) : nothing}
  </div>`;
}

function renderGames({ gameNumber, gameCount, showGame }: Transport): TemplateResult {
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) showGame(input.valueAsNumber);
  };
  return html`<label part="games">
    Game
    <input type="number" required min="1" max=${gameCount} .value=${String(gameNumber)} @change=${choose} />
    of ${grouped(gameCount)}
  </label>`;
}
