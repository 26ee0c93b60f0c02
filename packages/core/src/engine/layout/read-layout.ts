import type {
  Choosable,
  Figure,
  LayoutCard,
  LayoutDie,
  LayoutSquare,
  TrickZone,
} from "../definition/layout.ts";
import type { FullCards, FullDice, FullGrid, FullLayout, FullSeat, FullZone } from "./full-layout.ts";
import { anObject, fault, flag, listOf, objectOf, oneOf, optional, text } from "./shapes.ts";
import { valueThat, wholeNumber, type Reader } from "./shapes.ts";

const MOST = { figures: 4, zones: 16, cards: 1_000, dice: 30, side: 30 };

const label = optional(text);
const colour = optional(oneOf("red", "yellow", "green", "blue", "black", "white"));
const choosable = { move: optional(text), isMarked: optional(flag) } satisfies Record<
  keyof Choosable,
  unknown
>;

const code = valueThat<string>(
  (given) => typeof given === "string" && /^([2-9TJQKA][cdhs]|JK)$/.test(given),
  `a card's code, such as "Qs" or "Th"`,
);

const figure = objectOf<Figure>({
  label: text,
  value: valueThat((given) => typeof given === "string" || Number.isFinite(given), "a number or text"),
});

const fullDie = objectOf<LayoutDie>({
  ...choosable,
  value: (given, path) => optional(wholeNumber(1, 6))(given, path) ?? null,
});

const dice = objectOf<FullDice>({
  kind: oneOf("dice"),
  label,
  dice: listOf((given, path) => fullDie(isShort(given) ? { value: given } : given, path), MOST.dice),
});

const square = objectOf<LayoutSquare>({ ...choosable, disc: colour, text: label, label });

const anyGrid = objectOf<FullGrid>({
  kind: oneOf("grid"),
  label,
  rows: listOf(
    listOf((given, path) => square(given ?? {}, path), MOST.side),
    MOST.side,
  ),
  look: optional(oneOf("plain", "chequered", "upright")),
  columnLabels: optional(listOf(text, MOST.side)),
  rowLabels: optional(listOf(text, MOST.side)),
});

function grid(given: unknown, path: string): FullGrid {
  const zone = anyGrid(given, path);
  const { rows, columnLabels, rowLabels } = zone;
  const columns = rows[0]?.length ?? 0;
  if (columns === 0) throw fault(`${path}.rows`, "has no squares.");
  rows.forEach((row, index) => {
    needLength(row, columns, `${path}.rows[${index}]`, "column");
  });
  needLength(columnLabels, columns, `${path}.columnLabels`, "column");
  needLength(rowLabels, rows.length, `${path}.rowLabels`, "row");
  return zone;
}

function zonesAt(seatCount: number, isCentre: boolean): Reader<FullZone[]> {
  const seat = wholeNumber(0, seatCount - 1);
  const face = { ...choosable, card: optional(code), text: label, colour };
  const fullCard = objectOf<LayoutCard>({ ...face, seat: optional(seat) });
  const cardList = listOf(
    (given, path) => fullCard(isShort(given) ? { card: given } : given, path),
    MOST.cards,
  );
  const cards = objectOf<FullCards>({
    kind: oneOf("row", "fan", "pile"),
    label,
    move: optional(text),
    cards: (given, path) =>
      typeof given === "number"
        ? Array.from({ length: wholeNumber(0, MOST.cards)(given, path) }, () => ({}))
        : cardList(given, path),
  });
  const trick = objectOf<TrickZone>({
    kind: oneOf("trick"),
    label,
    cards: listOf(objectOf({ ...face, seat }), MOST.cards),
    winner: optional(seat),
  });
  const readers = { row: cards, fan: cards, pile: cards, trick, dice, grid };
  const kinds = oneOf("row", "fan", "pile", "trick", "dice", "grid");

  const zone: Reader<FullZone> = (given, path) => {
    const { kind: givenKind, move } = anObject(given, path);
    const kind = kinds(givenKind, `${path}.kind`);
    if (kind === "trick" && !isCentre) throw fault(path, "is a trick, which belongs in layout.centre.");
    if (kind !== "pile" && move !== undefined)
      throw fault(path, "has a move, as only a pile may. Give the move to a card, a die or a square.");
    return readers[kind](given, path);
  };
  return (given, path) => listOf(zone, MOST.zones)(given ?? [], path);
}

/** Checks what `words.layout` gave, and writes out its short forms. Throws a `bad-game` error that names the wrong part. */
export function readLayout(given: unknown, seatCount: number): FullLayout {
  const seat = objectOf<FullSeat>({
    figures: (figures, path) => listOf(figure, MOST.figures)(figures ?? [], path),
    badge: label,
    colour,
    zones: zonesAt(seatCount, false),
  });
  const layout = objectOf<FullLayout>({
    headline: label,
    caption: label,
    seats(seats, path) {
      const all = listOf(seat, Infinity)(seats ?? Array<object>(seatCount).fill({}), path);
      needLength(all, seatCount, path, "seat");
      return all;
    },
    centre: zonesAt(seatCount, true),
  });
  return layout(given, "layout");
}

/** Whether a card or a die is given by its face alone. */
function isShort(given: unknown): boolean {
  return given === null || typeof given !== "object";
}

function needLength(list: readonly unknown[] | undefined, length: number, path: string, each: string): void {
  if (list && list.length !== length)
    throw fault(path, `should have ${length} items, one for each ${each}, and has ${list.length}.`);
}
