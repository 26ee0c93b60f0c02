import { expect, test } from "vitest";
import { highCard, Session } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";

function playedOut(options) {
  const session = new Session(highCard, { options });
  while (!session.outcome) session.play("deal");
  return session;
}

test("highest card conforms", () => assertConforms(highCard));

test("the golden transcript", async () => {
  const text = transcript(highCard, { seed: "golden", names: ["North", "South"] });
  await expect(text).toMatchFileSnapshot("transcript.txt");
});

test("cards are dealt one at a time from the top, seat 0 first", () => {
  expect(playedOut({ deck: "fresh", rounds: 1 }).view()).toMatchObject({
    hands: [
      { cards: ["As", "Qs", "Ts"], lowest: "Ts", highest: "As" },
      { cards: ["Ks", "Js", "9s"], lowest: "9s", highest: "Ks" },
    ],
    wins: [1, 0],
    cardsLeft: 46,
  });
});

test("suits never break a tie", () => {
  const session = playedOut({ deck: "sorted", cards: 2, rounds: 5 });
  expect(session.view()).toMatchObject({ wins: [0, 0], cardsLeft: 32 });
  expect(session.outcome).toEqual({ winners: [], reason: "rounds-played" });
});

test("the longest game fits the deck, and more rounds win it", () => {
  const session = playedOut({ deck: "fresh", cards: 5, rounds: 5 });
  expect(session.view()).toMatchObject({ wins: [3, 2], cardsLeft: 2 });
  expect(session.outcome.winners).toEqual([0]);
});

test("the shuffled deck that is shown is the one that is dealt from", () => {
  const session = playedOut({ cards: 1, rounds: 1 });
  const [{ decks }] = session.opening.happenings;
  expect(session.view().hands.map(({ highest }) => highest)).toEqual(decks.shuffled.slice(-2).reverse());
  expect(decks.shuffled.toSorted()).toEqual(decks.fresh.toSorted());
  expect(decks.sorted.slice(0, 5)).toEqual(["2c", "2d", "2h", "2s", "3c"]);
});
