import { writeNumber, type Language } from "@parlour/core";
import type { Narration, TableState, Action } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "./button.ts";
import { renderCurtain } from "./curtain.ts";
import { renderEarlier, type EarlierList } from "./earlier.ts";
import { framePhrases, type FramePhrases } from "./phrases.ts";

/** A word for the person at the table, with a button if it has an answer. */
export interface Notice {
  readonly text: string;
  readonly answer?: readonly [label: string, press: () => unknown];
  /** For a question: the label of a button that only closes it. */
  readonly decline?: string;
}

/** What the frame's buttons do. */
export interface Actions {
  readonly notice: Notice | null;
  readonly closeNotice: () => void;
  readonly undo: () => unknown;
  readonly restart: () => unknown;
  readonly send: (action: Action) => unknown;
  readonly playOut: (isOn: boolean) => void;
  /** These two are for an element that hosts a match of its own. */
  readonly setup?: unknown;
  readonly files?: FileActions;
}

export interface FileActions {
  readonly download: () => void;
  readonly open: () => void;
  readonly earlier: EarlierList;
}

/** What a game's element puts in the frame. */
interface Contents {
  readonly state: TableState;
  /** Of the state that the board shows, which is an earlier one while a finished trick is held. */
  readonly words: Narration;
  readonly board: unknown;
  readonly moves: unknown;
  readonly notes: unknown;
  readonly caption: readonly string[];
  /** The language of the game's own words, where it may not be the frame's. */
  readonly gameLang: string | undefined;
  /** The name of a move that is on its way to a server. */
  readonly sending: string | null;
  readonly alert: unknown;
  /** Null at a table that is only on show. */
  readonly actions: Actions | null;
}

/** What surrounds every game. All that can change height comes after the buttons, so they never move. */
export function renderFrame(contents: Contents): TemplateResult {
  const { state, words, board, moves, notes, gameLang, alert, actions } = contents;
  const say = framePhrases.in(words.language);
  const curtain =
    actions && state.curtain !== null
      ? renderCurtain(words.nameOf(state.curtain), () => actions.send({ type: "lift-curtain" }), say)
      : nothing;
  return html`
    <div part="table" lang=${gameLang ?? nothing} class=${words.state.outcome ? "over" : ""}>
      ${board}${curtain}
    </div>
    <div class="beside">
      ${actions ? renderControls(state, moves, actions, say) : html`<slot></slot>`} ${alert}
      ${actions?.notice && renderNotice(actions.notice, actions.closeNotice)} ${renderStatus(contents, say)}
      ${notes} ${renderScores(words.scoreboard, words.language)} ${actions?.setup}
      <div class="foot">
        <details part="rules">
          <summary>${say.rules}</summary>
          ${words.rules.map((paragraph) => html`<p lang=${gameLang ?? nothing}>${paragraph}</p>`)}
        </details>
        ${actions?.files && state.can.replaceMatch ? renderFiles(actions.files, say) : nothing}
      </div>
    </div>
  `;
}

function renderStatus({ words, caption, gameLang, sending }: Contents, say: FramePhrases): TemplateResult {
  const { standing } = words;
  const inGamesLang = (text: string): unknown =>
    gameLang ? html`<span lang=${gameLang}>${text}</span>` : text;
  const next = words.isStandingGamesOwn ? inGamesLang(asText(standing)) : asText(standing);
  return html`<p part="status">
    ${words.hint ?? inGamesLang(asText(caption.join(" ")))}
    <b>${sending === null ? next : asText(say.sending(sending))}</b> ${words.drawNote}
  </p>`;
}

function renderNotice({ text, answer, decline }: Notice, close: () => void): TemplateResult {
  return html`<p part="notice">
    ${text} ${answer && button(answer[0], "answer", true, answer[1])}
    ${decline && button(decline, "decline", true, close)}
  </p>`;
}

function renderControls(state: TableState, moves: unknown, actions: Actions, say: FramePhrases): unknown {
  const { can, outcome } = state;
  if (!can.play) return nothing;
  return html`<div class="controls">
    <div part="moves">${moves}</div>
    <div part="actions">
      ${renderHelp(state, actions, say)}
      ${can.undo === undefined ? nothing : button(say.undo, "undo", can.undo, actions.undo)}
      ${can.rematch ? button(outcome ? say.playAgain : say.newGame, outcome ? "restart again" : "restart", true, actions.restart) : nothing}
    </div>
  </div>`;
}

/**
 * One button takes work off a person: it advises on a decision, or plays the moves that need none. While it plays them
 * it is Pause, and Hint comes beside it for a decision.
 */
function renderHelp({ outcome, playOut, can }: TableState, actions: Actions, say: FramePhrases): unknown {
  const isRunning = playOut !== "off" && !outcome;
  const hint = button(say.hint, "hint", can.hint === true, () => actions.send({ type: "hint" }));
  if (can.hint !== undefined && (can.playOut === undefined || (can.hint && !isRunning))) return [hint];
  if (can.playOut === undefined) return nothing;
  const toggle = button(isRunning ? say.pause : say.playOut, "play-out", can.playOut, () => {
    actions.playOut(!isRunning);
  });
  return [toggle, can.hint ? hint : nothing];
}

function renderFiles({ download, open, earlier }: FileActions, say: FramePhrases): TemplateResult {
  return html`<div part="files">
      ${button(say.download, "download", true, download)} ${button(say.open, "open", true, open)}
    </div>
    ${renderEarlier(earlier, say)}`;
}

/** Asks for each suit symbol as a letter, where a font would make it an emoji. */
function asText(sentence: string): string {
  return sentence.replace(/[♠-♧]/g, "$&\uFE0E");
}

function renderScores(scoreboard: Narration["scoreboard"], language: Language): unknown {
  const say = framePhrases.in(language);
  if (scoreboard.every(({ points }) => points === 0)) return nothing;
  return html`<p part="scores">
    ${say.score}
    ${scoreboard.map(({ name, points }) => html`<span><bdi>${name}</bdi>${say.colon} <b>${writeNumber(points, language)}</b></span> `)}
  </p>`;
}
