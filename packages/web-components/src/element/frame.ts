import type { GameTypes } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../frame/button.ts";
import { download } from "../storage/record-files.ts";
import type { Table } from "./table.ts";

/** What a game's element puts in the frame. */
export interface Contents {
  readonly board: unknown;
  readonly moves: unknown;
  readonly caption: readonly string[];
  readonly askForHint: (() => unknown) | null;
  readonly open: () => void;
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
  contents: Contents,
): TemplateResult {
  const { game, outcome } = table.session;
  return html`
    <div part="table" class=${outcome ? "over" : ""}>${contents.board}</div>
    ${table.isReadOnly ? html`<slot></slot>` : renderControls(commands, table, contents)}
    <p part="status">
      ${table.hintText ?? asText(contents.caption.join(" "))} <b>${asText(table.standing)}</b>
    </p>
    ${renderScores(table)}
    <div class="foot">
      <details part="rules">
        <summary>Rules</summary>
        ${game.words.howToPlay.map((paragraph) => html`<p>${paragraph}</p>`)}
      </details>
      ${table.isReadOnly ? nothing : renderFiles(table, contents)}
    </div>
  `;
}

function renderControls<T extends GameTypes>(
  commands: Commands,
  table: Table<T>,
  contents: Contents,
): TemplateResult {
  const { game, outcome, canUndo } = table.session;
  return html`<div class="controls">
    <div part="moves">${contents.moves}</div>
    <div part="actions">
      ${renderHelp(table, contents)}
      ${game.rules.undoable === false ? nothing : button("Undo", "undo", canUndo, () => commands.undo())}
      ${button(outcome ? "Play again" : "New game", outcome ? "restart again" : "restart", true, () => commands.restart())}
    </div>
  </div>`;
}

/** One button takes work off a person: it advises on a decision, or plays the moves that need none. */
function renderHelp<T extends GameTypes>(
  { session, bots, people }: Table<T>,
  { askForHint, isRunning, toggleRunning }: Contents,
): unknown {
  const { toMove, lastMove, outcome } = session;
  const mustDecide = toMove !== null && !bots.isToMove;
  const canPlayOut = (toMove === null && !outcome) || lastMove?.seat === null || people.length === 0;
  if (askForHint && (!canPlayOut || (mustDecide && !isRunning)))
    return button("Hint", "hint", mustDecide, askForHint);
  return canPlayOut ? button(isRunning ? "Pause" : "Play out", "play-out", !outcome, toggleRunning) : nothing;
}

function renderFiles<T extends GameTypes>(table: Table<T>, { open }: Contents): TemplateResult {
  const save = (): void => {
    download(`${table.session.game.id}.json`, table.text);
  };
  return html`<div part="files">
    ${button("Download", "download", true, save)} ${button("Open", "open", true, open)}
  </div>`;
}

/** Asks for each suit symbol as a letter, where a font would make it an emoji. */
function asText(sentence: string): string {
  return sentence.replace(/[♠-♧]/g, "$&\uFE0E");
}

function renderScores<T extends GameTypes>({ match: { scores }, session }: Table<T>): unknown {
  if (!scores.some((score) => score > 0)) return nothing;
  return html`<p part="scores">
    Score
    ${scores.map((score, seat) => html`<span><bdi>${session.nameOf(seat)}</bdi>: <b>${score}</b></span> `)}
  </p>`;
}
