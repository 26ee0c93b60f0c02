import { expect, test } from "vitest";
import { dice, exploration, highCard, Session, ticTacToe, war } from "../src/index.ts";

test.each([
  [
    war,
    {},
    /shuffled, and go under.*runs out of cards, or after 10,000 battles/,
    /joker|sp(y|ies)|two goes|last-standing/,
  ],
  [war, { levels: "intermediate", pickup: "choose" }, /intermediate player's two.*winner chooses/, /joker/],
  [war, { levels: "advanced", until: "last-standing" }, /spies.*only one player has cards/, /intermediate/],
  [ticTacToe, {}, /is refused/, /loses the turn/],
  [ticTacToe, { occupied: "forfeit" }, /loses the turn/, /refused/],
  [dice, { counter: 5 }, /From 5, that takes about 30 rounds/, /From 10/],
  [highCard, { cards: 5, rounds: 1 }, /5 cards each.*After 1 round,/, /last round/],
  [exploration, { mines: 0, passages: 0 }, /obstacle.*pile/, /mine|passage/],
])("the rules in force tell the options, and only those, %#", ({ rules, words }, options, told, untold) => {
  const text = words.rulesInForce(rules.options.resolve(options)).join(" ");
  expect(text).toMatch(told);
  expect(text).not.toMatch(untold);
});

test.each([
  [["human", "random", "random"], [], ["Player", "Computer 1", "Computer 2"]],
  [
    ["mcts", "human", "human"],
    ["", "Ada"],
    ["Thinker", "Ada", "Player 2"],
  ],
  [
    ["human", "random", "random"],
    ["", "Bo"],
    ["Player", "Bo", "Computer"],
  ],
])("%j, given the names %j, are called %j", (seats, names, called) => {
  expect(new Session(war, { options: { players: 3 }, seats, names }).setup.names).toEqual(called);
});

test("a two that could start a war simply beats a joker", () => {
  const session = new Session(war, { options: { levels: "advanced", deal: "2c 3c / JK 4c" } });
  session.play("flip");
  expect(session.view().battle).toMatchObject({ result: "rank", winner: 0 });
});
