import type { Strategy } from "@parlour/bots";
import type { Game, NameOf, Outcome, Stepper } from "@parlour/core";
import connectFour from "./connect-four.ts";

export default connectFour;

type ConnectFour = typeof connectFour extends Game<infer Types> ? Types : never;

/** How many moves ahead the bot looks. */
const DEPTH = 4;

/** 1 if the seat that plays `move` can force a win within `depth` moves, -1 if its rival can, and otherwise 0. */
function valueOf(position: Stepper<ConnectFour>, move: string, depth: number): number {
  const next = position.clone();
  next.play(move);
  if (next.outcome) return next.outcome.winners.length;
  return depth === 1 ? 0 : -Math.max(...next.moves.map((reply) => valueOf(next, reply, depth - 1)));
}

const lookahead: Strategy<ConnectFour> = {
  name: "lookahead",
  isDefault: true,
  choose({ moves, view, seat, random }) {
    const position = connectFour.imagine(view, seat, random);
    const middle = (view.columns.length + 1) / 2;
    // Prefer an immediate win, then the best result of the search, and then a column near the middle.
    const scores = moves.map(
      (move) =>
        100 * valueOf(position, move, 1) +
        10 * valueOf(position, move, DEPTH) -
        Math.abs(Number(move) - middle),
    );
    return random.pick(moves.filter((_, index) => scores[index] === Math.max(...scores)));
  },
};

export const bots: Strategy<ConnectFour>[] = [lookahead];

export const languages = [
  {
    lang: "fr",
    "connect-four": {
      title: "Puissance 4",
      summary: "Faites tomber vos pions dans la grille, et alignez-en quatre.",
      howToPlay: ["Rouge et jaune font tomber un pion à tour de rôle. Quatre pions alignés gagnent."],
      options: { columns: { label: "Colonnes", about: "Le nombre de colonnes de la grille." } },
      names: { lookahead: "Stratège" },
      tell: ({ seat, column }: ConnectFour["happening"], nameOf: NameOf) =>
        `${nameOf(seat)} joue dans la colonne ${column + 1}.`,
      verdict: ({ winners: [winner] }: Outcome, _view: unknown, nameOf: NameOf) =>
        winner === undefined ? "La grille est pleine." : `${nameOf(winner)} aligne quatre pions.`,
    },
  },
];
