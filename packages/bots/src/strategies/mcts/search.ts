import { randomMove, type GameTypes, type Outcome, type Seat, type Stepper } from "@parlour/core";
import { teamOf } from "@parlour/core/internal";
import { drawsOn } from "../../contract/secrets.ts";
import type { Answer, Position, Turn } from "../../contract/strategy.ts";
import { firstBranches, isBegun, moveFor, nextBranches } from "./branches.ts";
import { highest, Node } from "./node.ts";

// Some games need never end, so an iteration that goes further than this counts as a draw.
const LONGEST_LINE = 1_000;

// With secrets or chance, a search may play this many moves for each iteration that it is given, however long the game.
const MOVES_PER_ITERATION = 8;

// A few milliseconds of work, in the slowest of the games.
const MOVES_BETWEEN_BREATHS = 1_000;

/**
 * Monte Carlo tree search over information sets. Each iteration imagines the secrets afresh, and a seat chooses by
 * what it has learnt where it saw the same, so it never acts on what it can't know. Where there are no secrets it also
 * proves wins and losses, which random play alone can miss.
 */
export class Search<T extends GameTypes> {
  /** How many moves it has played, in all its iterations. */
  #movesPlayed = 0;
  /** The count of moves at which the iteration in hand must stop. */
  #stopAt = 0;
  readonly #turn: Turn<T>;
  /** With secrets, the moves tried after each line of play and view of it. */
  readonly #informationSets: Record<string, Node> = {};
  readonly #root = new Node("");
  /** Null where there are secrets or chance. */
  readonly #realPosition: Position<T> | null;
  #hasSecret: boolean;
  /** The extremes of the payoffs met so far. */
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(turn: Turn<T>) {
    this.#turn = turn;
    this.#realPosition = drawsOn(turn.random, turn.imagine) ? null : turn.imagine();
    this.#hasSecret =
      !this.#realPosition && JSON.stringify(turn.imagine().view()) !== JSON.stringify(turn.view);
  }

  /** Gives the best move once its effort is spent, or more could change nothing. It is a promise only after a breath. */
  run(iterations: number): Answer<T> {
    const { moves, pick, random, breathe } = this.#turn;
    const nextBreath = this.#movesPlayed + MOVES_BETWEEN_BREATHS;
    const mostMoves = this.#realPosition ? Infinity : iterations * MOVES_PER_ITERATION;
    while (
      (moves.length > 1 || pick) &&
      !this.#root.proven &&
      this.#root.visits < iterations &&
      this.#movesPlayed < mostMoves
    ) {
      if (breathe && this.#movesPlayed >= nextBreath) return breathe().then(() => this.run(iterations));
      this.#iterate();
    }
    let best = bestChildOf(this.#root);
    while (best && pick && isBegun(best.move, pick) && best.children.length > 0) best = bestChildOf(best);
    return best ? moveFor(best.move, pick, random) : randomMove(this.#turn, random);
  }

  #iterate(): void {
    const game = (this.#realPosition ?? this.#turn.imagine()).stepper();
    const path = [this.#root];
    let node = this.#root;
    let line = "";
    this.#stopAt = this.#movesPlayed + LONGEST_LINE;
    // The tree grows by one move, and from there on play is random.
    while ((node.visits > 0 || node === this.#root) && node.proven === null && this.#goesOn(game)) {
      let move: T["move"];
      // A choice that is made at the same time as others is a secret too.
      this.#hasSecret ||= !this.#realPosition && game.waitingFor.length > 1;
      if (this.#learnsFor(game.toMove)) {
        const { moves, pick } = game;
        const parent = this.#realPosition || !line ? node : this.#informationSet(line, game);
        path.push((node = this.#choose(parent, firstBranches(moves, pick), game)));
        while (
          pick &&
          isBegun(node.move, pick) &&
          node.proven === null &&
          (this.#realPosition || node.visits > 0)
        )
          path.push((node = this.#choose(node, nextBranches(node.move, pick), game)));
        move = moveFor(node.move, pick, this.#turn.random);
      } else move = randomMove(game, this.#turn.random);
      this.#play(game, move);
      if (this.#realPosition) node.proven ??= game.outcome;
      else line += `${move},`;
    }
    this.#learn(path, node.proven ?? this.#playOut(game));
  }

  #playOut(game: Stepper<T>): Outcome | null {
    while (this.#goesOn(game)) this.#play(game, randomMove(game, this.#turn.random));
    const payoffs = game.payoffsSoFar;
    return game.outcome ?? (payoffs && { winners: [], reason: "", payoffs });
  }

  #goesOn(game: Stepper<T>): boolean {
    return this.#movesPlayed < this.#stopAt && game.moves.length > 0;
  }

  #play(game: Stepper<T>, move: T["move"]): void {
    game.play(move);
    this.#movesPlayed++;
    // A game of many rounds is followed to the end of one.
    if (game.payoffsSoFar !== null) this.#stopAt = this.#movesPlayed;
  }

  /** The bot's own secret is the same in every iteration, so a rival that learnt would come to play as if it saw it. */
  #learnsFor(seat: Seat | null): boolean {
    return this.#hasSecret ? seat === this.#turn.seat : seat !== null;
  }

  #informationSet(line: string, game: Stepper<T>): Node {
    const key = JSON.stringify([line, game.moves, game.pick, game.view(game.toMove)]);
    return (this.#informationSets[key] ??= new Node(""));
  }

  /** A move not yet tried if there is one, and otherwise the most promising. */
  #choose(parent: Node, moves: readonly string[], game: Stepper<T>): Node {
    const tried = parent.children;
    const spread = this.#highest > this.#lowest ? this.#highest - this.#lowest : 1;
    const favourite = parent.favouriteChild(spread);
    if (favourite && tried.length >= moves.length) return favourite;

    let move = this.#turn.random.pick(moves);
    while (tried.some((child) => child.move === move)) move = this.#turn.random.pick(moves);
    const child = new Node(move, teamOf(game.toMove ?? 0, this.#turn.teams ?? []));
    parent.breadth = moves.length;
    parent.children.push(child);
    return child;
  }

  #learn(path: Node[], outcome: Outcome | null): void {
    if (outcome?.payoffs) {
      this.#lowest = Math.min(this.#lowest, ...outcome.payoffs);
      this.#highest = Math.max(this.#highest, ...outcome.payoffs);
    }
    let child: Node | undefined;
    for (let node = path.pop(); node !== undefined; node = path.pop()) {
      node.learn(outcome, child);
      child = node;
    }
  }
}

function bestChildOf({ children, proven }: Node): Node | undefined {
  return highest(children, (child) => {
    if (proven?.payoffs) return child.provenScore ?? -Infinity;
    if (child.isSureTo("win")) return Infinity;
    return child.isSureTo("lose") ? -1 / child.visits : child.visits;
  });
}
