import type { Arrow, ChartState } from "@parlour/core/internal";
import { html, nothing, svg, type TemplateResult } from "lit";
import { routesFor, type Route } from "./routes.ts";

// The lines are drawn in tenths of a row.
const ROW = 10;
const FIRST_LANE = 7;
const BETWEEN_LANES = 3.5;
const BEND = 2.5;

/** `lit` is the way that the last move took. Each lit piece has its place on that way as `data-step`. */
export function drawChart(
  states: readonly ChartState[],
  current: string | null,
  lit: readonly Arrow[],
): TemplateResult {
  const { routes, height } = routesFor(states);
  const lines = (side: Route["side"]): TemplateResult =>
    drawLines(
      side,
      routes.filter((route) => route.side === side),
      height,
      lit,
    );
  return html`<div class="chart">
    ${lines("left")}
    <ol>
      ${states.map((state) => drawState(state, state.name === current, lit))}
    </ol>
    ${lines("right")}
  </div>`;
}

function stepOf(index: number): number | typeof nothing {
  return index < 0 ? nothing : index;
}

function drawState(
  { name, kind, isInitial, arrows }: ChartState,
  isCurrent: boolean,
  lit: readonly Arrow[],
): TemplateResult {
  const step = isCurrent ? lit.length - 1 : lit.findIndex(({ to }) => to === name);
  const note = isInitial ? "initial" : kind === "waiting" ? "" : kind;
  return html`<li part="state ${kind} ${isCurrent ? "current" : ""}" aria-current=${isCurrent}>
    <p class="name" data-step=${stepOf(step)}><b>${name}</b> <small>${note}</small></p>
    ${arrows.map((arrow) => drawArrow(arrow, arrows, lit.indexOf(arrow)))}
  </li>`;
}

function drawArrow(arrow: Arrow, siblings: readonly Arrow[], step: number): TemplateResult {
  const { event, guard, updates, to } = arrow;
  const isLastResort = siblings.find((sibling) => sibling.event === event) !== arrow;
  const condition = guard === null ? (isLastResort ? "else" : event === null && "always") : `[${guard}]`;
  return html`<p part="transition ${step < 0 ? "" : "taken"}" data-step=${stepOf(step)}>
    <span>${event && html`<b>${event}</b> `}${condition || nothing}</span>
    <i>${updates.join(", ")}</i>
    <span class="spoken">to ${to}${step < 0 ? "" : ", just taken"}</span>
  </p>`;
}

function drawLines(
  side: Route["side"],
  routes: readonly Route[],
  height: number,
  lit: readonly Arrow[],
): TemplateResult {
  const reachOf = (lane: number): number => FIRST_LANE + lane * BETWEEN_LANES;
  const width = reachOf(Math.max(0, ...routes.map(({ lane }) => lane))) + 1;
  const path = ({ arrow, lane, start, end }: Route): TemplateResult => {
    const [from, to, bend] = [start * ROW, end * ROW, Math.sign(end - start) * BEND];
    const line = `M0 ${from}H${reachOf(lane) - BEND}q${BEND} 0 ${BEND} ${bend}V${to - bend}q0 ${bend} ${-BEND} ${bend}H.6`;
    return svg`<path data-step=${stepOf(lit.indexOf(arrow))} d="${line}m2.2-1.7-2.2 1.7 2.2 1.7" />`;
  };
  // Lines share lanes, so the lit ones are drawn last.
  const inOrder = routes.toSorted((one, other) => lit.indexOf(one.arrow) - lit.indexOf(other.arrow));
  return html`<svg
    class=${side}
    aria-hidden="true"
    viewBox="0 0 ${width} ${height * ROW}"
    .style=${`--rows: ${width / ROW}`}
  >
    ${inOrder.map(path)}
  </svg>`;
}
