import { setup } from "xstate";
import { defineGame, defineOptions, choiceOption, ParlourError, updatesOnCopies } from "../src/index.ts";

const update = updatesOnCopies((old) => ({ ...old, stakes: [...old.stakes] }));
const SEATS = [0, 1, 2, 3];
const sum = (numbers) => numbers.reduce((total, one) => total + Number(one), 0);

/**
 * Four seats each stake two of their tokens, all at once, and then seat 0 calls for the count. The highest stake wins, for
 * the seat or for its team. Each seat has tokens of its own: seat 1 has B1 to B5.
 */
export function stakes({ rules, words } = {}) {
  const options = defineOptions({
    sides: choiceOption(["alone", "pairs"], { about: "Who plays together.", default: "alone" }),
  });
  const tokensOf = (seat) => [1, 2, 3, 4, 5].map((worth) => `${"ABCD"[seat]}${worth}`);
  const teamsOf = ({ sides }) =>
    sides === "pairs"
      ? [
          [0, 2],
          [1, 3],
        ]
      : null;
  const isFair = ({ stakes }, tokens) =>
    tokens.length === 2 &&
    tokens[0] !== tokens[1] &&
    tokens.every((token) => tokensOf(stakes.length).includes(token));

  const machine = setup({
    guards: {
      isFair: ({ context, event }) => isFair(context, event.tokens),
      allHaveStaked: ({ context }) => context.stakes.length === 4,
    },
    actions: { stake: update((draft, { tokens }) => draft.stakes.push(tokens)) },
  }).createMachine({
    context: ({ input }) => ({ options: options.resolve(input?.options), stakes: [] }),
    initial: "staking",
    states: {
      staking: {
        always: { guard: "allHaveStaked", target: "shown" },
        on: { stake: { guard: "isFair", actions: "stake", target: "staking" } },
      },
      shown: { on: { count: "over" } },
      over: { type: "final" },
    },
  });

  return defineGame({
    machine,
    rules: {
      id: "stakes",
      options,
      seats: () => 4,
      teams: teamsOf,
      toMove: ({ context }) => context.stakes.length % 4,
      waitingFor: ({ context }) => SEATS.slice(context.stakes.length),
      moves: ({ value }) => (value === "shown" ? ["count"] : []),
      pick: ({ value, context }) =>
        value === "staking" ? { move: "stake", from: tokensOf(context.stakes.length), count: 2 } : null,
      isOpenMove: () => true,
      view: ({ value, context }) => ({
        options: context.options,
        stakes: value === "staking" ? [] : context.stakes,
      }),
      imagine: ({ options, stakes }) => ({
        value: stakes.length === 0 ? "staking" : "shown",
        context: { options, stakes: [...stakes] },
      }),
      outcome({ context }) {
        const teams = teamsOf(context.options) ?? SEATS.map((seat) => [seat]);
        const totals = teams.map((team) =>
          sum(team.flatMap((seat) => context.stakes[seat].map((token) => token[1]))),
        );
        const best = teams.filter((_, team) => totals[team] === Math.max(...totals));
        return { winners: best.length === teams.length ? [] : best.flat().sort(), reason: "counted" };
      },
      ...rules,
    },
    words: {
      title: "Stakes",
      summary: "Stake two tokens, all at once.",
      howToPlay: [],
      notation: {
        guide: [],
        parse(text) {
          const [type, ...tokens] = text.split(" ");
          if (type !== "stake" && text !== "count") throw new ParlourError("unknown-move", "Stake or count.");
          return { type, tokens: tokens.map((token) => token.toUpperCase()) };
        },
        format: ({ type, tokens }) => [type, ...tokens].join(" "),
      },
      happenings: { stake: ({ before }) => [{ type: "staked", seat: before.stakes.length }] },
      tell: ({ seat }, nameOf) => `${nameOf(seat)} has staked.`,
      verdict: ({ winners }, _view, nameOf) => `Won by ${winners.map(nameOf).join(" and ") || "nobody"}.`,
      ...words,
    },
  });
}
