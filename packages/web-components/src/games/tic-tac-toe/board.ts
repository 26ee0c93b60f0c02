import { at, Board, range, type Mark, type Seat, type Square, type TicTacToe } from "@parlour/core";
import { html, nothing, svg, type TemplateResult } from "lit";
import { band, closingBand, gridKeys, shortName, type Scene } from "../../element/index.ts";
import { ticTacToePhrases } from "./phrases.ts";

const MARKS: readonly Mark[] = ["x", "o"];

// Every stroke has a length of 1, so that one animation draws any of them.
const STROKES: Record<Mark, readonly string[]> = {
  x: ["M26 25Q48 48 75 76", "M75 25Q50 46 25 76"],
  o: ["M52 22C14 20 12 78 50 78S88 24 47 22"],
};

export interface Pointer {
  /** The square that Tab comes to. */
  readonly cursor: Square;
  point(square: Square): void;
  choose(square: Square): void;
}

export function renderBoard(scene: Scene<TicTacToe>, pointer: Pointer): TemplateResult {
  const { view, toMove, nameOf, language } = scene;
  const say = ticTacToePhrases.in(language);
  const turn = toMove === null ? "" : say.toMove(shortName(nameOf(toMove)));
  return html`${closingBand(scene) ?? band(say.aim, turn)}
    <div class="board">
      ${range(2).map((seat) => renderSeat(scene, seat))}
      <div class="field">
        <div part="grid" role="grid" aria-label=${say.board} @keydown=${gridKeys}>
          ${range(3).map(
            (row) =>
              html`<div role="row">
                ${range(3).map((column) => renderSquare(scene, row * 3 + column, pointer))}
              </div>`,
          )}
        </div>
        <svg class="chalk" viewBox="0 0 300 300" aria-hidden="true">
          <path d="M100 10V290M200 10V290M10 100H290M10 200H290" />
          ${range(3).map((line) => svg`<text x=${50 + 100 * line} y="4">${"abc"[line]}</text><text x="-4" y=${55 + 100 * line}>${line + 1}</text>`)}
          ${view.line && winningLine(view.line)}
        </svg>
      </div>
    </div>`;
}

function renderSeat(
  { toMove, outcome, scores, nameOf, language }: Scene<TicTacToe>,
  seat: Seat,
): TemplateResult {
  const mark = at(MARKS, seat);
  const isUp = outcome?.winners.includes(seat) ?? toMove === seat;
  return html`<div
    part="seat"
    class=${isUp ? "up" : ""}
    role="group"
    aria-label="${nameOf(seat)}, ${mark.toUpperCase()}"
  >
    ${renderMark(mark)}
    <bdi part="name">${nameOf(seat)}</bdi>
    <b part="score"><span class="spoken">${ticTacToePhrases.in(language).score} </span>${scores[seat]}</b>
  </div>`;
}

function renderSquare(
  { view, moves, hinted, language }: Scene<TicTacToe>,
  index: number,
  pointer: Pointer,
): TemplateResult {
  const square = Board.squareAt(index);
  const mark = view.board[index];
  const isOffered = moves.includes(square);
  const preview = isOffered && view.toMove !== null && !mark ? at(MARKS, view.toMove) : null;
  return html`<div
    part="square"
    id=${square}
    role="gridcell"
    class="${isOffered ? "offered" : ""} ${hinted === square ? "hinted" : ""} ${view.line?.includes(square) === false ? "idle" : ""}"
    tabindex=${square === pointer.cursor ? 0 : -1}
    aria-label="${square}, ${mark?.toUpperCase() ?? ticTacToePhrases.in(language).free}"
    @focus=${() => {
      pointer.point(square);
    }}
    @click=${() => {
      pointer.choose(square);
    }}
  >
    ${mark ? renderMark(mark) : nothing}${preview && html`<span class="preview">${renderMark(preview)}</span>`}
  </div>`;
}

function renderMark(mark: Mark): TemplateResult {
  return html`<svg part="mark ${mark}" viewBox="0 0 100 100" aria-hidden="true">
    ${STROKES[mark].map((stroke) => svg`<path pathLength="1" d=${stroke} />`)}
  </svg>`;
}

/** From a little before the middle of the first square to a little past that of the last. */
function winningLine(line: readonly Square[]): TemplateResult {
  const [first, last] = [Board.indexOf(at(line, 0)), Board.indexOf(at(line, 2))];
  const along = (share: number): string =>
    [(index: number) => index % 3, (index: number) => Math.floor(index / 3)]
      .map((axis) => 50 + 100 * (axis(first) + share * (axis(last) - axis(first))))
      .join(" ");
  return svg`<path part="line" pathLength="1" d="M${along(-0.18)}L${along(1.18)}" />`;
}
