import {
  exploration,
  moveWording,
  placeName,
  range,
  wordsIn,
  type Exploration,
  type ExplorationView,
  type Place,
  type SquareView,
} from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { gridKeys, type Scene } from "../../element/index.ts";
import { icon } from "./icons.ts";
import { moveToward } from "./input.ts";
import { lookOf, type Look } from "./squares.ts";
import { explorationPhrases } from "./phrases.ts";

export interface Pointer {
  /** The cell that Tab comes to. */
  readonly cursor: string;
  point(cell: string): void;
  /** Null for a square that no move leads to. */
  play(move: Exploration["move"] | null): void;
}

const GATES: Partial<Record<string, Look>> = {
  start: { icon: "start" },
  exit: { icon: "exit" },
};

/** Border cells share a name, so cells are told apart by their place. */
export function cellId({ row, column }: Place): string {
  return `cell-${row}-${column + 1}`;
}

/** The board between its two side borders, which hold the start, the exit and the rows' numbers. */
export function renderBoard(scene: Scene<Exploration>, pointer: Pointer): TemplateResult {
  const { view } = scene;
  const columns = range(view.columns + 2).map((index) => index - 1);
  const letter = (column: number): string =>
    column >= 0 && column < view.columns ? placeName(view, { row: 0, column }).charAt(0) : "";
  // Set as a property, since a strict content security policy refuses a style attribute.
  return html`<div class="window">
    <div class="land" .style=${`--columns: ${columns.length}; --rows: ${view.rows + 1}`}>
      <div class="letters" aria-hidden="true">
        ${columns.map((column) => html`<span>${letter(column)}</span>`)}
      </div>
      <div
        part="grid"
        role="grid"
        aria-label=${explorationPhrases.in(scene.language).board}
        @keydown=${gridKeys}
      >
        ${range(view.rows).map(
          (row) =>
            html`<div role="row">
              ${columns.map((column) => renderCell(scene, { row, column }, pointer))}
            </div>`,
        )}
      </div>
      <span class="flier">${icon("stone")}</span>
    </div>
  </div>`;
}

function renderCell(
  { view, moves, hinted, language }: Scene<Exploration>,
  place: Place,
  pointer: Pointer,
): TemplateResult {
  const id = cellId(place);
  const name = placeName(view, place);
  const { light, square } = sightOf(view, name);
  const look = square ? lookOf(square) : GATES[name];
  const isHere = name === view.position;
  const move = name === "border" ? null : moveToward(view, place);
  const offer = moves.find((legal) => legal === move);
  const picture = look?.icon ?? (light === "walked" && !isHere ? "trail" : undefined);
  const say = explorationPhrases.in(language);
  const words = [
    say.place(name, place.row + 1),
    square && say.square(square),
    light !== "edge" && say.light(light),
    isHere && say.here,
    offer && moveWording(wordsIn(language, exploration), offer),
  ];
  return html`<div
    id=${id}
    part=${light === "edge" ? nothing : `square ${light}`}
    class="${isHere ? "here" : ""} ${offer?.split(" ")[0] ?? ""} ${offer && offer === hinted ? "hinted" : ""}"
    role="gridcell"
    tabindex=${id === pointer.cursor ? 0 : -1}
    aria-label=${words.filter(Boolean).join(", ")}
    @focus=${() => {
      pointer.point(id);
    }}
    @click=${() => {
      pointer.play(move);
    }}
  >
    ${name === "border" ? place.row + 1 : nothing}${picture && icon(picture)}
    ${look?.note && html`<b>${look.note}</b>`}${isHere ? html`<span part="explorer">${icon("explorer")}</span>` : nothing}
  </div>`;
}

type Light = "edge" | "hidden" | "scouted" | "walked" | "revealed";

function sightOf({ known, board }: ExplorationView, name: string): { light: Light; square?: SquareView } {
  if (name === "border" || name in GATES) return { light: "edge" };
  const seen = known[name];
  if (seen) return { light: seen.walked ? "walked" : "scouted", square: seen };
  const square = board?.[name];
  return square ? { light: "revealed", square } : { light: "hidden" };
}
