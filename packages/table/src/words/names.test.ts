import { exploration, holdem } from "@parlour/core";
import { languageFor } from "@parlour/core/internal";
import { expect, test } from "vitest";
import { commonFrench, Narration, newMatch, TableHost } from "../internal.ts";

const FRENCH = languageFor("fr", [{ lang: "fr", ...commonFrench }]);

test.each([
  [holdem, ["human", "shark"], [], ["Joueur", "Requin"]],
  [holdem, ["human", "human"], ["Shark", "Computer"], ["Shark", "Computer"]],
  [holdem, ["human", "tight"], ["Player 9", "Shark"], ["Player 9", "Shark"]],
  [holdem, ["human", "human"], ["Guest"], ["Invité", "Joueur 2"]],
  [holdem, ["shark", "shark"], [], ["Requin 1", "Requin 2"]],
  [exploration, ["human"], [], ["Explorateur"]],
  [exploration, ["human"], ["Careful"], ["Careful"]],
])("only a name that nobody chose is translated, %#", (game, seats, names, shown) => {
  const host = new TableHost(newMatch(game, { seats, names }), { bots: seats.map(() => null) });
  const { nameOf } = new Narration(game, host.stateFor(null), FRENCH);
  expect(seats.map((_, seat) => nameOf(seat))).toEqual(shown);
});
