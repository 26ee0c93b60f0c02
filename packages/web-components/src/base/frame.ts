import type { GameTypes } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "./button.ts";
import type { Table } from "./table.ts";

/** What a game's element puts in the frame. */
export interface Contents {
  readonly board: unknown;
  readonly moves: unknown;
  readonly caption: readonly string[];
  readonly isRunning: boolean;
  readonly toggleRunning: () => void;
}

interface Commands {
  undo(): unknown;
  restart(): unknown;
}

/** What surrounds every game. All that can change height comes after the buttons, so they never move. */
export function renderFrame<T extends GameTypes>(
  commands: Commands,
  table: Table<T>,
  { board, moves, caption, isRunning, toggleRunning }: Contents,
): TemplateResult {
  const { session } = table;
  const { game, outcome } = session;
  const canPlayOut = session.toMove === null || session.lastMove?.seat === null || table.people.length === 0;
  return html`
    <div part="table" class=${outcome ? "over" : ""}>${board}</div>
    <div class="controls">
      <div part="moves">${moves}</div>
      <div part="actions">
        ${canPlayOut ? button(isRunning ? "Pause" : "Play out", "play-out", !outcome, toggleRunning) : nothing}
        ${game.rules.undoable === false ? nothing : button("Undo", "undo", session.canUndo, () => commands.undo())}
        ${button(outcome ? "Play again" : "New game", outcome ? "restart again" : "restart", true, () => commands.restart())}
      </div>
    </div>
    <p part="status">${asText(caption.join(" "))} <b>${asText(table.standing)}</b></p>
    ${renderScores(table)}
    <details part="rules">
      <summary>Rules</summary>
      ${game.words.howToPlay.map((paragraph) => html`<p>${paragraph}</p>`)}
    </details>
  `;
}

/** Asks for each suit symbol as a letter, where a font would make it an emoji. */
function asText(sentence: string): string {
  return sentence.replace(/[♠-♧]/g, "$&\uFE0E");
}

function renderScores<T extends GameTypes>({ match: { scores }, session }: Table<T>): unknown {
  if (!scores.some((score) => score > 0)) return nothing;
  return html`<p part="scores">
    Score
    ${scores.map((score, seat) => html`<span><bdi>${session.nameOf(seat)}</bdi> <b>${score}</b></span> `)}
  </p>`;
}
