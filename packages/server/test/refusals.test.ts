import { languageFor } from "@parlour/core/internal";
import { commonFrench } from "@parlour/table/internal";
import * as v from "valibot";
import { expect, test } from "vitest";
import { PROBLEM } from "../src/api/schemas.ts";
import { PAIR } from "./caller.ts";
import { serve } from "./servers.ts";

const french = languageFor("fr", [{ lang: "fr", ...commonFrench }]);

test("each refusal that a player can meet can be worded in French, from a request or a socket", async () => {
  const server = await serve({ limits: { maxTables: 4 } });
  const [table, waiting] = [await server.begin(), await server.open()];
  const opening = (change) => server.call("/api/tables", { body: { ...PAIR, ...change } });
  await waiting.sit("Ada");
  await table.move(0, "b2", 0);
  for (const [answer, sentence] of [
    [await table.sit("Cy"), "Toutes les places sont prises."],
    [await waiting.sit(" "), "Le nom doit avoir de 1 à 40 caractères."],
    [await waiting.sit("a".repeat(20_000)), "La demande est trop longue."],
    [await waiting.move(0, "a1", 0), "La partie n’a pas commencé."],
    [await table.rematch(0, 1), "La revanche doit attendre la fin de la partie."],
    [await server.call(`/api/tables/${"0".repeat(32)}`), "Cette table n’existe pas, ou n’existe plus."],
    [await opening({ seats: ["random", "random"] }), "Il faut au moins une personne à la table."],
    [await opening({ options: { occupied: "no" } }), "Le serveur refuse la valeur de « occupied »."],
    [await opening(), "Trop de demandes depuis cette adresse."],
  ]) {
    expect(v.is(PROBLEM, answer.data)).toBe(true);
    expect(french.reword(answer.data)).toContain(sentence);
  }

  for (const [seat, move, at, sentence] of [
    [1, "b2", 1, "La case b2 est déjà prise."],
    [0, "a1", 1, "C’est au tour de Person 1."],
    [1, "a1", 0, "La partie a avancé entre-temps."],
    [null, "a1", 1, "Vous n’avez pas de place à cette table."],
  ]) {
    const problem = await (await table.watch(seat)).send({ type: "move", move, at });
    expect(french.reword(problem)).toBe(sentence);
    expect((await table.move(seat, move, at)).data).toEqual(problem);
  }
});

test("the view in a refusal of the rules goes to the seat whose view it is, and to nobody else", async () => {
  const seats = ["human", "human", "human"];
  const table = await (await serve()).begin({ game: "holdem", options: { players: 3 }, seats });
  const viewers = [0, 1, 2, null];
  const sockets = await Promise.all(viewers.map((seat) => table.watch(seat)));
  const answers = viewers.map(() => []);
  /** Everyone tries a move that the rules refuse, both ways. Gives those who were sent a view. */
  async function whoGetsAView() {
    const { at, toMove } = await table.state();
    const told = [];
    for (const [index, seat] of viewers.entries()) {
      const { data, text } = await table.move(seat, "raise 1", at);
      answers[index].push(text);
      expect(await sockets[index].send({ type: "move", move: "raise 1", at })).toEqual(data);
      const [, key, view] = data.phrase;
      if (key !== "refusal") continue;
      expect(view).toEqual((await table.state(toMove)).view);
      told.push(seat);
    }
    return told;
  }

  // Before the deal nobody is to move, and the view is a spectator's.
  expect(await whoGetsAView()).toEqual([0, 1, 2]);
  await table.move(0, "deal", 0);
  for (const at of [1, 2, 3]) {
    const { toMove } = await table.state();
    expect(await whoGetsAView()).toEqual([toMove]);
    if (at < 3) await table.move(toMove, "call", at);
  }
  for (const holder of seats.keys()) {
    const cards = (await table.state(holder)).view.hole[holder];
    const hasSeen = (_, index) =>
      [...sockets[index].texts, ...answers[index]].some((text) =>
        cards.some((card) => text.includes(`"${card}"`)),
      );
    expect(viewers.filter(hasSeen)).toEqual([holder]);
  }
});
