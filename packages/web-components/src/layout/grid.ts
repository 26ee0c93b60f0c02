import type { LayoutSquare } from "@parlour/core";
import type { FullGrid } from "@parlour/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import { gridKeys } from "../dom/grid.ts";
import { properties } from "./attributes.ts";
import type { Drawing } from "./drawing.ts";
import { tabStopIn } from "./pieces.ts";

type Square = LayoutSquare & { readonly key: string; readonly place: string; readonly isDark: boolean };

export function renderGrid(zone: FullGrid, key: string, drawing: Drawing): TemplateResult {
  const { columnLabels, rowLabels, look = "plain" } = zone;
  const rows = zone.rows.map((squares, row) =>
    squares.map((square, column) => ({
      ...square,
      key: `${key} ${row} ${column}`,
      place: drawing.say.square(
        columnLabels?.[column] ?? String(column + 1),
        rowLabels?.[row] ?? String(row + 1),
      ),
      isDark: (row + column) % 2 === 1,
    })),
  );
  const tabStop = tabStopIn(rows.flat(), drawing) ?? rows[0]?.[0];
  return html`<div class="squares ${look}" .style=${properties({ columns: rows[0]?.length ?? 1 })}>
    ${renderLabels(columnLabels, "columns")}${renderLabels(rowLabels, "rows")}
    <div part="grid" role="grid" aria-label=${zone.label ?? drawing.say.board} @keydown=${gridKeys}>
      ${rows.map(
        (squares) =>
          html`<div role="row">
            ${squares.map((square) => renderSquare(square, square === tabStop, drawing))}
          </div>`,
      )}
    </div>
  </div>`;
}

function renderLabels(labels: readonly string[] | undefined, side: string): unknown {
  return (
    labels &&
    html`<div class=${side} aria-hidden="true">${labels.map((label) => html`<small>${label}</small>`)}</div>`
  );
}

function renderSquare(square: Square, isTabStop: boolean, { choices, say }: Drawing): TemplateResult {
  const { key, disc, text, label, place, isMarked } = square;
  const { classes, isPicked, press } = choices.of(square, key);
  const face = [disc, text].join(" ").trim();
  const contents = label ?? (face ? [disc && say.colour(disc), text].join(" ").trim() : say.empty);
  return html`<div
    part="square"
    role="gridcell"
    class="${classes} ${square.isDark ? "dark" : ""}"
    tabindex=${isTabStop ? 0 : -1}
    aria-label=${[place, contents, isMarked ? say.marked : []].flat().join(", ")}
    aria-selected=${isPicked ?? nothing}
    data-key=${key}
    @click=${press}
  >
    ${face ? html`<b part=${disc ? "disc" : nothing} data-colour=${disc ?? nothing} data-face=${face}>${text}</b>` : nothing}
  </div>`;
}
