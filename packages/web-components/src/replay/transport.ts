import type { Seat } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../frame/button.ts";
import type { ReplayPhrases } from "./phrases.ts";

/** Whose eyes a game can be seen through. Null is a spectator's. */
export interface Viewers {
  readonly names: readonly string[];
  readonly seat: Seat | null;
  readonly choose: (seat: Seat | null) => void;
}

interface Transport {
  readonly position: number;
  readonly length: number;
  /** Where the next hand begins, in a game that has several. */
  readonly nextRound: number | null;
  readonly viewers: Viewers | undefined;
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
  const { position, length, nextRound, viewers, isPlaying, gameNumber, gameCount, toggle, windTo } =
    transport;
  const scrub = ({ target }: Event): void => {
    windTo((target as HTMLInputElement).valueAsNumber);
  };
  const toNextRound = (): void => {
    windTo(nextRound ?? position);
  };
  const onKey = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
    if (key === "n" && !(ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement)) toNextRound();
  };
  return html`<div class="transport" @keydown=${onKey}>
    <div>
      ${button(say.back, "back", position > 0, () => {
        windTo(position - 1);
      })}
      ${button(isPlaying ? say.pause : say.play, "move play", length > 0 || gameCount > 1, toggle)}
      ${button(say.next, "next", position < length || gameNumber < gameCount, () => {
        transport.stepOn();
      })}
      ${nextRound === null ? nothing : button(say.nextRound, "next-round", position < length, toNextRound)}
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
    ${gameCount > 1 ? renderGames(transport, say) : nothing} ${viewers && renderViewers(viewers, say)}
  </div>`;
}

function renderViewers({ names, seat, choose }: Viewers, say: ReplayPhrases): TemplateResult {
  const change = ({ target }: Event): void => {
    const { selectedIndex } = target as HTMLSelectElement;
    choose(selectedIndex === 0 ? null : selectedIndex - 1);
  };
  return html`<label part="viewer">
    ${say.seenBy}
    <select @change=${change}>
      ${[say.spectator, ...names].map((name, index) => html`<option .selected=${index - 1 === (seat ?? -1)}>${name}</option>`)}
    </select>
  </label>`;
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
