import { at, counted, listed, onlyMove, type NameOf, type Step, type Words } from "../../authoring.ts";
import { usualRounds } from "./length.ts";
import type { Dice, DiceHappening } from "./types.ts";

const A_ROUND =
  "Two players each have a die and a counter. In every round both roll. The higher die's counter goes down " +
  "by one, and the other's goes up by one. A tie changes nothing.";

export const words = {
  title: "Dice",
  summary: "Roll higher than your rival, and race your counter down to 0.",
  howToPlay: [A_ROUND, "The first counter to reach 0 wins. From 10, that takes 120 rounds on average."],
  rulesInForce: ({ counter }) => [
    A_ROUND,
    `The first counter to reach 0 wins. From ${counter}, that takes about ${counted(usualRounds(counter), "round")}.`,
  ],
  notation: onlyMove("roll", "Both players roll their dice."),
  opening: ({ options }) => [{ type: "welcome", counter: options.counter }],
  happenings: {
    rollDice: ({ after: { rounds, players } }) => [
      { type: "rolled", round: rounds, dice: players.map((player) => player.die.value) },
    ],
    callTie: roundResult,
    moveCounters: roundResult,
  },
  tell,
  verdict: ({ winners }, { rounds }, nameOf) =>
    `${nameOf(at(winners, 0))} wins the game, reaching 0 after ${counted(rounds, "round")}.`,
} satisfies Words<Dice>;

function roundResult({ after: { roundWinner, players } }: Step<Dice>): DiceHappening[] {
  return [
    roundWinner === null ? { type: "tie" } : { type: "round-won", seat: roundWinner },
    { type: "counters", counters: players.map((player) => player.counter) },
  ];
}

function tell(happening: DiceHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "welcome":
      return `Welcome! Both counters start at ${happening.counter}, and the first to reach 0 wins.`;
    case "rolled": {
      const rolls = happening.dice.map((face, seat) => `${nameOf(seat)} rolls a ${String(face)}`);
      return `Round ${happening.round}: ${listed(rolls)}.`;
    }
    case "round-won":
      return `${nameOf(happening.seat)} wins the round.`;
    case "tie":
      return "It is a tie.";
    case "counters":
      return `Counters: ${listed(happening.counters.map((counter, seat) => `${nameOf(seat)} is at ${counter}`))}.`;
  }
}
