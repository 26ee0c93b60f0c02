import { exploration } from "@parlour/core";
import { expect, test } from "vitest";
import { random } from "../strategies/random.ts";
import { playGame } from "./play-game.ts";

test("takes an option as its flag spells it", async () => {
  const play = (map) => playGame(exploration, { options: { map }, seats: [random] });
  expect(await play(". . / * o2")).toEqual(await play([". .", "* o2"]));
});
