import { writeNumber, type GameTypes } from "@parlour/core";
import { readLayout, type FullLayout, type FullSeat } from "@parlour/core/internal";
import { blockWidth, sideBySide } from "../../layout.ts";
import { packed, padEnd, padStart, printable, shortened, widthOf } from "../../text.ts";
import { screenPhrases } from "../phrases.ts";
import type { Canvas } from "../screen.ts";
import { drawDisc, type Drawing } from "./pieces.ts";
import { drawZone, zoneInWords } from "./zones.ts";

const LEAST_FOR_WHOLE_CARDS = 40;
const WIDEST = { name: 20, rule: 60 };
const BETWEEN_ZONES = 3;

/** The game's layout, from the top down: its headline, a line for each seat, the centre, and the viewer's own cards. */
export function drawLayout(canvas: Canvas<GameTypes>): string[] {
  const { view, words, seat, seatCount, language, nameOf, moves, pick, width, isTerminal } = canvas;
  const layout = readLayout(words.layout?.(view, { seat, language, nameOf }) ?? {}, seatCount);
  const drawing: Drawing = {
    ...canvas,
    isLarge: isTerminal && width >= LEAST_FOR_WHOLE_CARDS,
    isOffered: ({ move }) => move !== undefined && (moves.includes(move) || !!pick?.from.includes(move)),
  };
  const own = seat === null ? [] : (layout.seats[seat]?.zones ?? []);
  const [hand, ...others] = own;
  return [
    ...drawHeadline(layout, canvas),
    ...drawSeats(layout, canvas, drawing),
    ...inRows(
      layout.centre.map((zone) => drawZone(zone, drawing)),
      drawing,
    ),
    ...(hand
      ? drawZone("cards" in hand ? { label: screenPhrases.in(language).yourCards, ...hand } : hand, drawing)
      : []),
    ...others.flatMap((zone) => drawZone(zone, { ...drawing, isLarge: false })),
  ];
}

function drawHeadline({ headline, caption }: FullLayout, { colours, width }: Canvas<GameTypes>): string[] {
  const parts = [headline && colours.bold(printable(headline)), caption && printable(caption)].filter(
    Boolean,
  );
  if (parts.length === 0) return [];
  const text = `${colours.dim("──")} ${parts.join(" · ")} `;
  return [
    (text + colours.dim("─".repeat(Math.max(0, Math.min(width, WIDEST.rule) - widthOf(text))))).trimEnd(),
  ];
}

/** In the order of play, with the viewer last, just above the cards. Figures stand in columns. */
function drawSeats({ seats }: FullLayout, canvas: Canvas<GameTypes>, drawing: Drawing): string[] {
  const { seat: viewer, waitingFor, teams, colours, language, nameOf, width } = canvas;
  const say = screenPhrases.in(language);
  const names = seats.map(({ colour }, seat) => {
    const name = shortened(nameOf(seat), Math.min(WIDEST.name, Math.floor(width / 2)));
    return (colour ? `${drawDisc(colour, drawing)} ` : "") + (seat === viewer ? colours.bold(name) : name);
  });
  const values = seats.map(({ figures }) =>
    figures.map(({ value }) => (typeof value === "number" ? writeNumber(value, language) : printable(value))),
  );
  const figuresOf = ({ figures }: FullSeat, seat: number): string[] =>
    figures.map(({ label }, index) => {
      const column = values.map((row) => row[index] ?? "");
      return `${colours.dim(printable(label))} ${padStart(column[seat] ?? "", blockWidth(column))}`;
    });

  const lines = seats.map((layout, seat) => {
    const team = teams?.findIndex((members) => members.includes(seat)) ?? -1;
    const zones = seat === viewer ? [] : layout.zones;
    const entries = [
      padEnd(names[seat] ?? "", blockWidth(names)),
      ...(team < 0 ? [] : [(team % 2 ? colours.magenta : colours.cyan)(say.team(team + 1))]),
      ...figuresOf(layout, seat),
      ...zones.flatMap((zone) => packed(zoneInWords(zone, drawing), width - 2, " ")),
      ...(layout.badge ? [colours.yellow(printable(layout.badge))] : []),
    ];
    const grids = zones.filter(({ kind }) => kind === "grid").flatMap((zone) => drawZone(zone, drawing));
    const pointer = waitingFor.includes(seat) ? colours.yellow("► ") : "  ";
    const packedLines = packed(entries, width - 2, "  ").map(
      (line, row) => (row === 0 ? pointer : "  ") + line.trimEnd(),
    );
    return [...packedLines, ...grids];
  });
  const hasHands = seats.some(({ zones }) => zones.length > 0);
  const first = viewer === null || !hasHands ? 0 : viewer + 1;
  return [...lines.slice(first), ...lines.slice(0, first)].flat();
}

/** As many zones side by side as fit. Those that are drawn in words take a line each. */
function inRows(blocks: readonly string[][], { width, isLarge }: Drawing): string[] {
  const rows: string[][] = [];
  for (const block of blocks.filter(({ length }) => length > 0)) {
    const joined = sideBySide([rows.at(-1) ?? [], block], BETWEEN_ZONES);
    if (isLarge && rows.length > 0 && blockWidth(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(block);
  }
  return rows.flat();
}
