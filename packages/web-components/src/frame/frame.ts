import type { Game, GameTypes } from "@parlour/core";
import type { Narration, TableState, Wish } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "./button.ts";
import { renderSetup, type Choices } from "./setup.ts";

/** A word for the person at the table, with a button if it has an answer. */
export interface Notice {
  readonly text: string;
  readonly answer?: readonly [label: string, press: () => unknown];
}

/** What the frame's buttons do. */
export interface Actions {
  readonly notice: Notice | null;
  readonly choices: Choices;
  readonly undo: () => unknown;
  readonly restart: () => unknown;
  readonly send: (wish: Wish) => unknown;
  readonly playOut: (isOn: boolean) => void;
  readonly download: () => void;
  readonly open: () => void;
  /** The kept matches that gave way to this one. */
  readonly earlier: readonly { readonly label: string; readonly bringBack: () => void }[];
}

/** What a game's element puts in the frame. */
interface Contents<T extends GameTypes> {
  readonly game: Game<T>;
  readonly state: TableState<T>;
  readonly words: Narration<T>;
  readonly board: unknown;
  readonly moves: unknown;
  readonly caption: readonly string[];
  readonly alert: unknown;
  readonly hasSetup: boolean;
  /** Null at a table that is only on show. */
  readonly actions: Actions | null;
}

/** What surrounds every game. All that can change height comes after the buttons, so they never move. */
export function renderFrame<T extends GameTypes>(contents: Contents<T>): TemplateResult {
  const { game, state, words, board, moves, caption, alert, hasSetup, actions } = contents;
  return html`
    <div part="table" class=${state.outcome ? "over" : ""}>
      ${board}${actions && renderCurtain(state, words, actions)}
    </div>
    <div class="beside">
      ${actions ? renderControls(state, moves, actions) : html`<slot></slot>`} ${alert}
      ${actions?.notice && renderNotice(actions.notice)}
      <p part="status">
        ${words.hint ?? asText(caption.join(" "))} <b>${asText(words.standing)}</b> ${words.drawNote}
      </p>
      ${renderScores(state)} ${actions && hasSetup ? renderSetup(game, state, actions.choices) : nothing}
      <div class="foot">
        <details part="rules">
          <summary>Rules</summary>
          ${words.rules.map((paragraph) => html`<p>${paragraph}</p>`)}
        </details>
        ${actions && renderFiles(actions)}
      </div>
    </div>
  `;
}

function renderNotice({ text, answer }: Notice): TemplateResult {
  return html`<p part="notice">${text} ${answer && button(answer[0], "answer", true, answer[1])}</p>`;
}

/** Its button is away from the moves, and isn't handed the focus, so that a second press of a move can't lift it. */
function renderCurtain<T extends GameTypes>(
  { curtain }: TableState<T>,
  { nameOf }: Narration<T>,
  { send }: Actions,
): unknown {
  if (curtain === null) return nothing;
  return html`<div part="curtain">
    <b>Pass to <bdi>${nameOf(curtain)}</bdi></b>
    ${button("I'm ready, and nobody is looking", "lift", true, () => send({ type: "lift-curtain" }))}
  </div>`;
}

function renderControls(state: TableState, moves: unknown, actions: Actions): TemplateResult {
  const { can, outcome } = state;
  return html`<div class="controls">
    <div part="moves">${moves}</div>
    <div part="actions">
      ${renderHelp(state, actions)}
      ${can.undo === undefined ? nothing : button("Undo", "undo", can.undo, actions.undo)}
      ${button(outcome ? "Play again" : "New game", outcome ? "restart again" : "restart", true, actions.restart)}
    </div>
  </div>`;
}

/** One button takes work off a person: it advises on a decision, or plays the moves that need none. */
function renderHelp(
  { toMove, lastMove, outcome, seats, playOut, can }: TableState,
  actions: Actions,
): unknown {
  const isRunning = playOut !== "off" && !outcome;
  const canPlayOut =
    (toMove === null && !outcome) || lastMove?.seat === null || seats.every(({ isBot }) => isBot);
  if (can.hint !== undefined && (!canPlayOut || (can.hint && !isRunning))) {
    return button("Hint", "hint", can.hint, () => actions.send({ type: "hint" }));
  }
  if (!canPlayOut) return nothing;
  return button(isRunning ? "Pause" : "Play out", "play-out", !outcome, () => {
    actions.playOut(!isRunning);
  });
}

function renderFiles({ download, open, earlier }: Actions): TemplateResult {
  return html`<div part="files">
      ${button("Download", "download", true, download)} ${button("Open", "open", true, open)}
    </div>
    ${
      earlier.length === 0
        ? nothing
        : html`<details part="earlier">
            <summary>Earlier matches</summary>
            ${earlier.map(({ label, bringBack }) => button(label, "bring-back", true, bringBack))}
          </details>`
    }`;
}

/** Asks for each suit symbol as a letter, where a font would make it an emoji. */
function asText(sentence: string): string {
  return sentence.replace(/[♠-♧]/g, "$&\uFE0E");
}

function renderScores({ scores, seats }: TableState): unknown {
  if (scores.every((score) => score === 0)) return nothing;
  return html`<p part="scores">
    Score ${seats.map(({ name }, seat) => html`<span><bdi>${name}</bdi>: <b>${scores[seat]}</b></span> `)}
  </p>`;
}
