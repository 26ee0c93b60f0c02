import { expect, test } from "vitest";
import { poker, Session } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";

function playedOut(deck) {
  const session = new Session(poker, { options: { deck } });
  while (!session.outcome) session.play("deal");
  return session;
}

const headlines = (session) => session.view().hands.map(({ category, high }) => `${category} ${high}`);

test("poker conforms", () => assertConforms(poker, { games: 6 }));

test("the golden transcript", async () => {
  await expect(transcript(poker, { seed: "golden" })).toMatchFileSnapshot("transcript.txt");
});

test("a fresh deck gives ten hands, two cards over and no winner", () => {
  const session = playedOut("fresh");
  expect(headlines(session).join(", ")).toBe(
    "royal-flush As, straight-flush 9s, high-card Ah, straight-flush Qh, straight-flush 7h, " +
      "high-card Ad, straight-flush Td, straight 5d, straight-flush Kc, straight-flush 8c",
  );
  expect(session.view().cardsLeft).toBe(2);
  expect(session.outcome).toEqual({ winners: [], reason: "deck-spent" });
});

test("a sorted deck gives fours and full houses", () => {
  expect(headlines(playedOut("sorted")).slice(0, 3)).toEqual([
    "four-of-a-kind As",
    "full-house Kh",
    "full-house Js",
  ]);
});
