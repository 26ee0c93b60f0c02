import type { Seat } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../frame/button.ts";
import type { ReplayPhrases } from "./phrases.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];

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
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  readonly stepBack: () => void;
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
      ${button(say.back, "back", position > 0 || gameNumber > 1, transport.stepBack)}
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
    ${renderSpeed(transport, say)}
  </div>`;
}

/** The page may have set a speed that isn't among the usual ones. */
function renderSpeed({ speed, setSpeed }: Transport, say: ReplayPhrases): TemplateResult {
  const speeds = [...new Set([...SPEEDS, speed])].sort((one, other) => one - other);
  const change = ({ target }: Event): void => {
    setSpeed(Number((target as HTMLSelectElement).value));
  };
  return html`<label part="speed">
    ${say.speed}
    <select @change=${change}>
      ${speeds.map((each) => html`<option value=${each} .selected=${live(each === speed)}>${say.times(each)}</option>`)}
    </select>
  </label>`;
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
