import type { Solving } from "@parlour/bots/internal";
import { counted, grouped, type Game } from "@parlour/core";
import { columns } from "../../terminal/layout.ts";
import { stdout } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";
import { percent, tableWithHeader } from "./figures.ts";

/** A strategy with more information sets than this is no table to read. */
const MOST_ROWS = 60;
/** A move that is rarer than this would show as 0%. */
const RAREST = 0.005;
const MOST_MOVES_NAMED = 10;

type Row = Solving["table"][number];

/** To four decimals, or to two figures if it is smaller than that shows. */
export function figure(value: number): string {
  if (Math.abs(value) < 1e-12) return "0";
  return Math.abs(value) < 0.001 ? String(Number(value.toPrecision(2))) : value.toFixed(4);
}

/** Likeliest first, as "check 67%" and "bet 33%", or as "call" alone for a move that is always made. */
export function policyParts(policy: Readonly<Record<string, number>>): string[] {
  const entries = Object.entries(policy).sort(([, one], [, other]) => other - one);
  const parts = entries
    .filter(([, chance], index) => chance >= RAREST || index === 0)
    .map(([move, chance]) => (chance > 1 - RAREST ? move : `${move} ${percent(chance, 0)}`));
  const rest = entries.length - MOST_MOVES_NAMED;
  return parts.length > MOST_MOVES_NAMED
    ? [...parts.slice(0, MOST_MOVES_NAMED), `and ${grouped(rest)} more`]
    : parts;
}

export function policyText(policy: Readonly<Record<string, number>>): string {
  return policyParts(policy).join(", ");
}

/** Each field of a view as "name: value", without JSON's punctuation. */
export function fieldsOf(view: object): string[] {
  return Object.entries(view).map(([name, value]) => `${name}: ${plain(value)}`);
}

function plain(value: unknown): string {
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? `(${plain(item)})` : plain(item))).join(" ") || "none";
  if (typeof value === "object" && value !== null) return `(${fieldsOf(value).join(", ")})`;
  return value === null ? "-" : typeof value === "string" ? value : JSON.stringify(value);
}

export function printSolution(game: Game, solving: Solving): void {
  const { informationSets, value, exploitability, iterations } = solving.figures;
  const { bold } = stdout.colours;
  const how = solving.isExact ? "solved exactly" : counted(iterations, "iteration");
  stdout.print([
    `${bold(printable(game.words.title))}: ${counted(informationSets, "information set")}, ${how}`,
    "",
    ...columns(
      [
        ["Value for the first seat", figure(value)],
        ["Exploitability", figure(exploitability)],
      ],
      "lr",
    ),
  ]);
  if (informationSets > MOST_ROWS) return;
  const { table } = solving;
  for (const seat of [0, 1]) {
    const rows = table.filter((row) => row.seat === seat);
    const seen = descriptionsOf(rows);
    const body = rows.map(({ policy }, index) => [seen[index] ?? "", policyText(policy)]);
    body.sort(([one = ""], [other = ""]) => one.localeCompare(other, "en", { numeric: true }));
    if (rows.length > 0)
      stdout.print(["", ...tableWithHeader([[`Seat ${seat + 1} has seen`, "It plays"], ...body], "ll")]);
  }
}

/** Each row's story. If the stories don't tell the rows apart, the fields in which their views differ come first. */
function descriptionsOf(rows: readonly Row[]): string[] {
  const stories = rows.map(({ story }) => story.join(" "));
  if (new Set(stories).size === rows.length) return stories.map((story) => story || "Nothing yet.");
  const views = rows.map(({ view }) => fieldsOf(view));
  const differs = (field: string): boolean => !views.every((fields) => fields.includes(field));
  return views.map((fields, row) => `[${fields.filter(differs).join(", ")}] ${stories[row] ?? ""}`.trim());
}
