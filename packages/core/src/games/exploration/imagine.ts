import { at, type Random, type Seat, type State } from "../../authoring.ts";
import { kindsIn } from "./board/categories.ts";
import { furnish } from "./board/generate.ts";
import { Terrain, type Knowledge, type Square } from "./board/terrain.ts";
import { Empty, Mine, Obstacle, Passage, StonePile, type SquareView } from "./cases/index.ts";
import { Explorer } from "./pieces/explorer.ts";
import { placeNamed, squareName, squaresOf, type Size } from "./pieces/places.ts";
import type { Exploration } from "./types.ts";
import type { ExplorationView } from "./view.ts";

/** Keeps the known squares, and scatters what the census has left over the hidden ones. */
export function imagine(view: ExplorationView, _seat: Seat | null, random: Random): State<Exploration> {
  const known = squaresOf(view).map((place) => view.known[squareName(place)]);
  const unseen = { ...view.census };
  for (const square of known) if (square) unseen[square.kind]--;
  const hidden = random.shuffle(kindsIn(unseen));
  let nextHidden = 0;
  const kinds = known.map((square) => square?.kind ?? at(hidden, nextHidden++));

  const squares = furnish(view, kinds, random).map((drawn, index) => {
    const square = known[index];
    return square ? rebuilt(square, view) : drawn;
  });
  const knowledge = known.map((square): Knowledge => {
    if (!square) return "hidden";
    return square.walked ? "walked" : "scouted";
  });
  return {
    value: "choosing",
    context: {
      terrain: new Terrain(view, squares, knowledge),
      explorer: new Explorer({ name: "Player 1" }, view.stones, placeNamed(view, view.position)),
      stone: null,
    },
  };
}

function rebuilt(square: SquareView, size: Size): Square {
  switch (square.kind) {
    case "empty":
      return new Empty();
    case "pile":
      return new StonePile(square.stones);
    case "mine":
      return new Mine(square.active);
    case "obstacle":
      return new Obstacle(square.resistance);
    case "passage":
      return new Passage(placeNamed(size, square.to));
  }
}
