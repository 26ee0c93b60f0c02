// A layout doesn't say what moved. That is worked out from where the pieces were, and where they are.

import { shift, type Stage } from "../dom/motion.ts";

const GLIDE_MS = 380;
const BETWEEN_CARDS_MS = 45;
const DROP_MS = 420;
const ROLL_MS = 520;

interface Placed {
  readonly element: HTMLElement;
  readonly face: string;
  readonly zone: Zone;
  readonly place: DOMRect;
  /** For a disc or a die, which stays where it is put. */
  readonly spot: string;
}

interface Zone {
  readonly key: string;
  readonly kind: string;
  readonly count: number;
  readonly winner: string | undefined;
  readonly place: DOMRect;
}

/** Notes where every piece lies. What it returns runs once the next layout is drawn. */
export function choreograph(stage: Stage): () => void {
  const before = survey(stage);
  // Lit may give an element another card to show, so those that could leave the table are copied now.
  const copies = new Map(
    before.cards
      .filter(({ face }) => face !== "")
      .map((card) => [card, card.element.querySelector("[part=card]")?.cloneNode(true)]),
  );
  return () => {
    const after = survey(stage);
    const change = (zone: Zone, others: Zone[]): number =>
      zone.count - (others.find(({ key }) => key === zone.key)?.count ?? 0);
    const source = before.zones.find((zone) => zone.kind !== "trick" && change(zone, after.zones) > 0);
    const target = after.zones.find((zone) => change(zone, before.zones) > 0);

    const cards = pairUp(before.cards, after.cards, ({ face, zone }) => face || zone.key);
    for (const [from, to] of cards.pairs) glide(stage, to, from.place);
    const gap = Math.min(BETWEEN_CARDS_MS, GLIDE_MS / cards.arrived.length);
    cards.arrived.forEach((card, index) => {
      const from = seatPlace(stage, card.element.dataset.seat) ?? source?.place ?? stage.placeOf(".centre");
      const wasThere = before.cards.some(({ zone, face }) => zone.key === card.zone.key && face === "");
      if (wasThere && card.face && change(card.zone, before.zones) === 0) turnOver(stage, card);
      else if (from) arrive(stage, card, from, index * gap);
    });
    for (const card of cards.left) {
      const isCovered = card.zone.kind === "pile" && change(card.zone, after.zones) < 0;
      const to = isCovered ? card.place : (seatPlace(stage, card.zone.winner) ?? target?.place ?? card.place);
      const copy = copies.get(card);
      if (copy) leave(stage, copy as HTMLElement, card.place, to);
    }
    moveDiscs(stage, before.discs, after.discs);
    for (const die of pairUp(before.dice, after.dice, ({ spot, face }) => spot + face).arrived)
      roll(stage, die);
    if (after.zones.some(({ winner }) => winner !== undefined))
      stage.reveal("[data-winner] [part=piece]", GLIDE_MS, { filter: "none" });
  };
}

function survey(stage: Stage): Record<"cards" | "discs" | "dice", Placed[]> & { zones: Zone[] } {
  const zones: Zone[] = [];
  const pieces = stage.all("[data-zone]").flatMap((holder) => {
    const { zone: key = "", count = 0, winner } = holder.dataset;
    const zone = {
      key,
      kind: holder.className,
      count: Number(count),
      winner,
      place: holder.getBoundingClientRect(),
    };
    zones.push(zone);
    return stage.all("[data-face]", holder).map((element, index) => ({
      element,
      zone,
      face: element.dataset.face ?? "",
      place: element.getBoundingClientRect(),
      spot: element.parentElement?.dataset.key ?? `${key} ${index} `,
    }));
  });
  const inKind = (kind: string): Placed[] => pieces.filter(({ zone }) => zone.kind === kind);
  const cards = pieces.filter(({ zone }) => zone.kind !== "grid" && zone.kind !== "dice");
  return { zones, cards, discs: inKind("grid"), dice: inKind("dice") };
}

/** Finds each piece again by its name, in its own zone if it can. The rest have arrived, or left. */
function pairUp(
  before: readonly Placed[],
  after: readonly Placed[],
  nameOf: (piece: Placed) => string,
): { pairs: [Placed, Placed][]; arrived: Placed[]; left: Placed[] } {
  const left = [...before];
  const pairs: [Placed, Placed][] = [];
  const unpaired = (pieces: readonly Placed[], mayChangeZone: boolean): Placed[] =>
    pieces.filter((piece) => {
      const earlier = left.find(
        (other) => nameOf(other) === nameOf(piece) && (mayChangeZone || other.zone.key === piece.zone.key),
      );
      if (!earlier) return true;
      left.splice(left.indexOf(earlier), 1);
      pairs.push([earlier, piece]);
      return false;
    });
  return { pairs, arrived: unpaired(unpaired(after, false), true), left };
}

function seatPlace(stage: Stage, seat: string | undefined): DOMRect | undefined {
  return seat === undefined ? undefined : stage.placeOf(`#seat-${seat} .plate`);
}

function glide(stage: Stage, { element, place }: Placed, from: DOMRect): void {
  if (Math.hypot(from.x - place.x, from.y - place.y) < 1) return;
  const start = { offset: 0, translate: shift(place, from), scale: from.width / place.width };
  stage.animate(element, [start], GLIDE_MS);
}

function arrive(stage: Stage, { element, place }: Placed, from: DOMRect, delay: number): void {
  const start = { offset: 0, translate: shift(place, from), scale: 0.5, opacity: 0 };
  stage.animate(element, [start, { offset: 0.25, opacity: 1 }], GLIDE_MS, delay, "ease-out");
}

function turnOver(stage: Stage, { element }: Placed): void {
  const [card] = stage.all("[part=card]", element);
  if (card) stage.animate(card, [{ offset: 0, rotate: "y 180deg" }], GLIDE_MS);
}

/** A card that is no longer on the table is carried off as a copy. */
function leave(stage: Stage, copy: HTMLElement, from: DOMRect, to: DOMRect): void {
  copy.style.setProperty("--parlour-card-width", `${from.width}px`);
  stage.all(".leaving")[0]?.append(copy);
  const origin = copy.getBoundingClientRect();
  const path = [
    { translate: shift(origin, from), opacity: 1 },
    { opacity: 1, offset: 0.7 },
    { translate: shift(origin, to), scale: to === from ? 1 : 0.4 },
  ];
  stage.animate(copy, path, GLIDE_MS).onfinish = () => {
    copy.remove();
  };
}

/** A disc slides from a square that one like it has left. Otherwise it drops into an upright grid, or grows in place. */
function moveDiscs(stage: Stage, before: readonly Placed[], after: readonly Placed[]): void {
  const changed = pairUp(before, after, ({ spot, face }) => `${spot} ${face}`);
  const { pairs, arrived } = pairUp(changed.left, changed.arrived, ({ face }) => face);
  for (const [from, to] of pairs) glide(stage, to, from.place);
  for (const { element, place, zone } of arrived) {
    const above = { offset: 0, translate: `0 ${zone.place.top - place.bottom}px` };
    if (element.closest(".upright")) stage.animate(element, [above], DROP_MS, 0, "ease-in");
    else stage.animate(element, [{ offset: 0, scale: 0 }], GLIDE_MS);
  }
  if (arrived.length > 0) stage.reveal("[part=square].marked", DROP_MS, { "--mark": "transparent" });
}

function roll(stage: Stage, { element }: Placed): void {
  const [die] = stage.all("game-die", element);
  const tumble = [{ transform: "rotateX(-360deg) rotateY(-270deg)" }, { transform: "rotateX(0) rotateY(0)" }];
  if (die) stage.animate(die, tumble, ROLL_MS, 0, "ease-out");
}
