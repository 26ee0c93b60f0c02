import {
  Direction,
  placeNamed,
  type Exploration,
  type ExplorationView,
  type Place,
  type PlayedMove,
} from "@parlour/core";
import { shift, type Stage } from "../../element/index.ts";
import { cellId } from "./board.ts";

const STEP_MS = 220;
const FLIGHT_MS_PER_SQUARE = 110;
const LONGEST_FLIGHT_MS = 1100;

type Happening<Type> = Extract<Exploration["happening"], { type: Type }>;

/** Notes where the explorer stands and what is hidden. What it returns shows the step, the bump or the throw. */
export function choreographMove(
  stage: Stage,
  view: ExplorationView,
  { happenings }: PlayedMove<Exploration>,
): () => void {
  const [from] = stage.all(".here");
  const fogged = stage.all("[part~=hidden]");
  const [fog] = fogged.map((cell) => getComputedStyle(cell).backgroundColor);

  return () => {
    const [first] = happenings;
    const [explorer] = stage.all("[part=explorer]");
    if (!from || !explorer) return;
    let reachedAt = new Map<string, number>();
    if (first?.type === "thrown") reachedAt = fly(stage, view, first, happenings);
    else if (first?.type === "stepped") walk(stage, view, explorer, from, first);
    else if (first?.type === "blocked") bump(stage, explorer, Direction.named(first.direction));

    // The fog lifts from each square as the stone comes to it, and from the rest once the move is over.
    const endsAt = Math.max(STEP_MS, ...reachedAt.values());
    for (const { id } of fogged.filter((cell) => !cell.part.contains("hidden"))) {
      const delay = reachedAt.get(id) ?? (view.board ? endsAt : 0);
      stage.reveal(`#${id}`, delay, { backgroundColor: fog, outlineColor: "transparent" });
      stage.reveal(`#${id} > :is(svg, b)`, delay);
    }
  };
}

function rectOf(stage: Stage, place: Place): DOMRect | undefined {
  return stage.placeOf(`#${cellId(place)}`);
}

function walk(
  stage: Stage,
  view: ExplorationView,
  explorer: Element,
  from: Element,
  step: Happening<"stepped">,
): void {
  const here = explorer.getBoundingClientRect();
  const start = { translate: shift(here, from.getBoundingClientRect()), scale: 1 };
  const mouth = step.square.kind === "passage" && rectOf(stage, placeNamed(view, step.place));
  if (!mouth) {
    stage.animate(explorer, [start, { translate: "0 0" }], STEP_MS);
    return;
  }
  const atMouth = shift(here, mouth);
  const path = [
    start,
    { translate: atMouth, scale: 1 },
    { translate: atMouth, scale: 0 },
    { translate: "0 0", scale: 0 },
  ];
  stage.animate(explorer, [...path, { translate: "0 0", scale: 1 }], 4 * STEP_MS, 0, "linear");
}

function bump(stage: Stage, explorer: Element, { rowStep, columnStep }: Direction): void {
  stage.animate(explorer, [{ offset: 0.4, translate: `${columnStep * 35}% ${rowStep * 35}%` }], STEP_MS);
}

/** Sends the stone along its path, and says when it reaches each cell. */
function fly(
  stage: Stage,
  view: ExplorationView,
  { direction, path }: Happening<"thrown">,
  happenings: readonly Exploration["happening"][],
): Map<string, number> {
  const reachedAt = new Map<string, number>();
  const [stone] = stage.all(".flier");
  let place = placeNamed(view, view.position);
  const origin = rectOf(stage, place);
  if (!stone || !origin) return reachedAt;

  const { rowStep, columnStep } = Direction.named(direction);
  const rest = stone.getBoundingClientRect();
  const squareMs = Math.min(FLIGHT_MS_PER_SQUARE, LONGEST_FLIGHT_MS / path.length);
  const passes = happenings.filter((happening) => happening.type === "stone-passed");
  const keyframes: Keyframe[] = [{ translate: shift(rest, origin), opacity: 1, scale: 1 }];
  let last = origin;
  path.forEach((name, index) => {
    // The border above and below has no cells, so the stone's last hop is measured from the one before.
    const hop = new DOMRect(
      last.x + columnStep * last.width,
      last.y + rowStep * last.height,
      last.width,
      last.height,
    );
    if (name !== "border") place = placeNamed(view, name);
    last = name === "border" ? hop : (rectOf(stage, place) ?? hop);
    const isUnderground = passes.some(
      ({ from, to }) => from === name || (to === name && from === path[index - 1]),
    );
    keyframes.push({ translate: shift(rest, last), opacity: 1, scale: isUnderground ? 0 : 1 });
    if (!reachedAt.has(cellId(place))) reachedAt.set(cellId(place), (index + 1) * squareMs);
  });
  keyframes.push({ translate: shift(rest, last), opacity: 0, scale: 1.6 });
  stage.animate(stone, keyframes, (path.length + 1) * squareMs, 0, "linear");
  return reachedAt;
}
