import type { Exploration, ExplorationView } from "@parlour/core";
import { explaining, type Strategy } from "../../authoring.ts";
import { KnownBoard, type Heading, type Route, type Spot } from "./known-board.ts";
import { explorationHints } from "./phrases.ts";
import { oddsOfHidden, Prospects } from "./prospects.ts";
import type { Purpose } from "./purpose.ts";

/** Something that changes the explorer's lot, after a walk over squares that are known to be safe. */
interface Venture {
  readonly route: Route;
  /** What to do on arriving. Null if arriving is all there is to it. */
  readonly move: Exploration["move"] | null;
  readonly worth: number;
  readonly purpose: () => Purpose;
}

// Rounding must not send the explorer across the board for nothing.
const WORTH_A_WALK = 1e-9;

function hiddenAhead(board: KnownBoard, from: Spot, { stride }: Heading): number {
  let hidden = 0;
  for (let spot = from + stride; board.tollAt(spot) === 0 && spot !== board.exit; spot += stride) {
    if (board.kindAt(spot) === "hidden") hidden++;
  }
  return hidden;
}

function* venturesFrom(
  route: Route,
  board: KnownBoard,
  prospects: Prospects,
  view: ExplorationView,
): Generator<Venture> {
  const { stones } = view;
  const ground = board.grounds[route.to];
  if (ground?.kind === "pile" && ground.stones > 0 && route.firstStep) {
    const worth = prospects.at(route.to, stones + ground.stones) + 2 * WORTH_A_WALK;
    yield { route, move: null, worth, purpose: () => ({ aim: "stones", count: ground.stones }) };
  }
  for (const heading of board.headings) {
    const ahead = route.to + heading.stride;
    const toll = board.tollAt(ahead);
    if (board.kindAt(ahead) === "hidden") {
      const purpose = (): Purpose => ({
        aim: "gamble",
        square: board.nameOf(ahead),
        risk: oddsOfHidden(view).mine,
      });
      yield { route, move: `walk ${heading.name}`, worth: prospects.ofStep(ahead, stones), purpose };
    } else if (toll > 0 && toll <= stones) {
      const purpose = (): Purpose => ({ aim: "chip", square: board.nameOf(ahead) });
      yield { route, move: `throw ${heading.name}`, worth: prospects.ofStep(ahead, stones), purpose };
    }
    const worth = stones > 0 ? prospects.ofThrow(route.to, heading, stones) : null;
    if (worth !== null) {
      const purpose = (): Purpose => ({ aim: "scout", count: hiddenAhead(board, route.to, heading) });
      yield { route, move: `throw ${heading.name}`, worth, purpose };
    }
  }
}

/** Plans from the view alone. Every venture reveals a square, chips an obstacle or empties a pile, so they run out. */
class Planner {
  #knowledge = "";
  #prospects: Prospects | undefined;

  bestVenture(view: ExplorationView): Venture | undefined {
    const board = new KnownBoard(view);
    const routes = board.routes((spot) => board.isSafe(spot));
    const wayOut = routes.find(({ to }) => to === board.exit);
    if (wayOut) return { route: wayOut, move: null, worth: 1, purpose: () => ({ aim: "exit" }) };

    const prospects = this.#prospectsFor(board, view);
    let best: Venture | undefined;
    for (const route of routes) {
      for (const venture of venturesFrom(route, board, prospects, view)) {
        if (!best || venture.worth > best.worth + WORTH_A_WALK) best = venture;
      }
    }
    return best;
  }

  /** They change only when something new is learnt, and most moves are walks over known ground. */
  #prospectsFor(board: KnownBoard, view: ExplorationView): Prospects {
    const knowledge = board.grounds.map(({ kind }, spot) => `${kind}${board.tollAt(spot)}`).join();
    if (!this.#prospects || knowledge !== this.#knowledge) this.#prospects = new Prospects(board, view);
    this.#knowledge = knowledge;
    return this.#prospects;
  }
}

/** Walks only on safe squares while it can, and spends each stone where it adds most to the chance of getting out. */
export const careful: Strategy<Exploration> = {
  name: "careful",
  game: "exploration",
  create() {
    const planner = new Planner();
    return {
      choose({ view }) {
        const venture = planner.bestVenture(view);
        const step = venture?.route.firstStep;
        return step ? `walk ${step.name}` : (venture?.move ?? "resign");
      },
      explain: explaining((_move, { view }) => {
        const venture = planner.bestVenture(view);
        if (!venture) return explorationHints.say("noWay");
        const { route, move, purpose } = venture;
        if (!route.firstStep) return explorationHints.say("here", purpose());
        const place = new KnownBoard(view).nameOf(route.to);
        return place === "exit"
          ? explorationHints.say("wayOut")
          : explorationHints.say("towards", place, move, purpose());
      }),
    };
  },
};
