import { readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { PAIR } from "../../../server/test/caller.ts";
import { widthOf } from "../../src/terminal/text.ts";
import { folder, json, parlour } from "../command.ts";
import { serve } from "../online/server-process.ts";
import { inTerminal, KEYS } from "../terminal.ts";

const recordIn = (name) => JSON.parse(readFileSync(join(folder, name), "utf8").split("\n")[0]);
const plain = (text) => text.replace(/[\u00A0\u202F]/g, " ");
const inFrench = (call, answers) => plain(parlour(`${call} --lang fr`, answers).stdout);

describe("the language is chosen", () => {
  test.each([
    [{ LANG: "fr_FR.UTF-8" }, "", "Coups"],
    [{ LC_MESSAGES: "fr_CA", LANG: "en_GB.UTF-8" }, "", "Coups"],
    [{ LC_ALL: "C", LC_MESSAGES: "fr_FR", LANGUAGE: "fr" }, "", "Moves"],
    [{ LC_ALL: "", LANG: "de_DE.UTF-8", LANGUAGE: "de:fr:en" }, "", "Coups"],
    [{ LANG: "de_DE.UTF-8" }, "", "Moves"],
    [{}, "", "Moves"],
    [{ LANG: "fr_FR.UTF-8" }, "--lang en", "Moves"],
    [{ LANG: "en_GB.UTF-8" }, "--lang=fr-CA", "Coups"],
  ])("in a terminal by %j and %j", async (env, flag, heading) => {
    await inTerminal(`${flag} rules dice`, { env }).shows(`\n${heading}\n`);
  });

  test("in a pipe by the flag alone", ({ onTestFinished }) => {
    process.env.LC_ALL = "fr_FR.UTF-8";
    onTestFinished(() => void delete process.env.LC_ALL);
    expect(parlour("rules dice").stdout).toContain("Moves");
    expect(inFrench("rules dice")).toContain("Coups");
  });

  test.each(["play dice 0", "list", "rules war", "resume", "replay x", "join x", ""])(
    "and %j refuses one that it doesn't have",
    (call) => {
      const { status, stderr } = parlour(`${call} --lang xx`);
      expect([status, stderr.split("\n")[0]]).toEqual([2, expect.stringMatching(/"xx" is not en, fr or/)]);
    },
  );
});

test("--json and saves are the same in French", () => {
  for (const [lang, answers] of [
    ["en", ["", "collect low-first", "hint", "all", "shuffled", "no"]],
    ["fr", ["", "faibles", "conseil", "tout", "MELANGEES", "non"]],
  ])
    json(`play war --pickup choose --max-battles 9 --seed 1 --save ${lang}.json --lang ${lang}`, answers);
  expect(recordIn("fr.json")).toEqual(recordIn("en.json"));
  expect(recordIn("fr.json").names).toEqual(["Player", "Computer"]);
  parlour("play tic-tac-toe 0 --seed 1 --save random.json");
  for (const call of ["list", "rules war", "replay random.json --review", "play holdem 0 --hands 2 --seed 1"])
    expect(json(`${call} --lang fr`)).toEqual(json(call));
});

test.each(games)("every move of $id reads back from its French name, and from its English", (game) => {
  const { nameOfMove, moveNamed } = game.translations.fr;
  const options = game.id === "war" ? { pickup: "choose" } : game.id === "holdem" ? { stacks: 5000 } : {};
  const seen = new Set(game.rules.unlistedMoves);
  for (let seed = 0; seed < 20; seed++) {
    const session = game.start({ options, seed: String(seed) });
    for (let turn = seed; turn < seed + 30 && session.moves.length > 0; turn++) {
      for (const move of session.moves) seen.add(move);
      session.play(session.moves[turn % session.moves.length]);
    }
  }
  expect(seen.size).toBeGreaterThan(0);
  for (const move of seen)
    for (const typed of [nameOfMove(move), move]) expect(game.readMove(moveNamed(typed))).toBe(move);
});

test.each(games)("the options of $id are explained in French", ({ id, rules }) => {
  const text = inFrench(`rules ${id}`).replace(/\s+/g, " ");
  for (const { about, accepts, placeholder, defaultText } of rules.options.all) {
    for (const english of [about, accepts, `<${placeholder}>`]) expect(text).not.toContain(english);
    if (/[a-z]/.test(defaultText ?? "")) expect(text).not.toContain(`défaut : ${defaultText}`);
  }
});

test("a person named Shark stays Shark, while the bot's name is translated", () => {
  expect(inFrench("play holdem --seed 1", ["", "q"])).toContain("Requin");
  const told = inFrench("play holdem 2 --names Shark,Computer --seed 1 --save shark.json", ["", "fold", "q"]);
  for (const text of [told, inFrench("replay shark.json")]) {
    expect(text).toMatch(/Computer se couche[^]*Shark remporte/);
    expect(text).not.toMatch(/Requin|Ordinateur/);
  }
});

test("a range of amounts has French numbers", () => {
  expect(inFrench("play holdem --stacks 5000 --seed 1", ["", "q"])).toContain(" à 5 000>");
});

test("only a deal is said to be split between players", () => {
  const [, deal, board] = inFrench("rules holdem")
    .replace(/\s+/g, " ")
    .split(/--deal|--board/);
  expect(deal).toContain("entre deux joueurs");
  expect(board).not.toContain("entre deux joueurs");
});

test("prompts take French words with or without accents, and English ones", () => {
  const answers = [
    "1",
    "annuler",
    "retablir",
    "undo",
    "Rétablir",
    "conseil",
    "consiel",
    "enregistrer a b.json",
  ];
  const told = inFrench("play tic-tac-toe", [...answers, "4", "2", "5", "3", "hein", "oui", "quitter"]);
  expect(told.match(/Retour au coup 1/g)).toHaveLength(2);
  expect(told).toMatch(/Conseil : b2[^]*Vouliez-vous dire « conseil » \?[^]*Répondez par o ou n[^]*Morpion/);
  expect(recordIn("a b.json").moves).toEqual(["a1", "a2", "b1", "b2", "c1"]);
});

test("a slip for a move gets the game's advice, though a request is near it too", () => {
  const call =
    "play exploration --seed 1 --name A --rows 2 --columns 2 --piles 0 --mines 0 --obstacles 0 --passages 0";
  expect(parlour(call, ["rigt", "hnit", "q"]).stdout).toMatch(/mean "right"[^]*mean "hint"/);
  expect(inFrench(call, ["rigt", "q"])).toContain("Tapez avancer ou lancer");
});

test("the menu takes a choice by its French label, and offers the call in the same language", async () => {
  const terminal = inTerminal("--lang fr");
  await terminal.shows("Quel jeu");
  terminal.press("1m2expert\rdebutant / Avancé\r\r1");
  await terminal.shows(/ne convient pas[^]*Niveaux\s:\sDébutant\/Avancé/);
  await terminal.shows(/parlour play war 1 --levels beginner,advanced\s--lang fr/);
});

test("in Exploration, keys are echoed in French, and a begins aide", async () => {
  const terminal = inTerminal("play exploration --seed 1 --mines 0 --passages 0 --save walk.json --lang fr");
  await terminal.shows("pour jouer");
  terminal.press(`\raide\r${KEYS.right}p${KEYS.down}a\rbas droite\rabandonner\rnon\r`);
  expect(await terminal.exitCode).toBe(0);
  expect(recordIn("walk.json").moves).toEqual(["walk right", "throw down", "walk down-right", "resign"]);
  await terminal.shows(/Quitte le jeu[^]*\? droite\n[^]*\? lancer\n.*\? bas\n[^]*\(o\/n\) non/);
});

test("where any key goes on, a begins a word and t plays all", async () => {
  const terminal = inTerminal("play dice --seed 1 --counter 2 --lang fr");
  await terminal.shows(/t\s:\stout jouer/);
  terminal.press("a\r");
  await terminal.shows(/n’est pas un coup/);
  expect(terminal.text()).not.toContain("Manche 1");
  terminal.press("t");
  await terminal.shows("Rejouer");
});

test("join words a server's refusals in French", async () => {
  const server = await serve();
  const table = await server.open(PAIR);
  const link = server.linkTo(table);
  const refusal = (call) => plain(parlour(`join ${call} --lang fr`).stderr);
  expect(refusal(`${link}0`)).toMatch(/^Cette table n’existe/);
  expect(refusal(`${link} --name ${"a".repeat(99)}`)).toMatch(/caractères/);
  await table.sit("Ada");
  await table.sit("Bo");
  expect(refusal(link)).toBe("Toutes les places sont prises. Pour regarder, ajoutez --watch.\n");
  await server.kill();
  expect(refusal(link)).toMatch(/ne répond/);
});

describe("in hold'em", () => {
  async function answering(keys, flags = "") {
    const name = `${crypto.randomUUID()}.json`;
    const terminal = inTerminal(
      `play holdem --seed 1 --players 3 --bot caller --save ${name} --lang fr ${flags}`,
    );
    await terminal.shows("pour distribuer");
    terminal.press(" ");
    await terminal.shows(/v\s:\ssuivre[^]*>$/);
    terminal.press(keys);
    await expect.poll(() => recordIn(name).moves.length).toBeGreaterThan(2);
    return { terminal, move: recordIn(name).moves[2] };
  }

  test.each([
    ["v", "call"],
    ["f", "fold"],
    ["conseil\rse coucher\r", "fold"],
    ["tapis\r", "raise 200"],
    ["relancer à 12\r", "raise 12"],
    ["rt\r", "raise 200"],
    ["r1 2\r9\r", "raise 9"],
    ["r1 200\r", "raise 1200", "--stacks 5000"],
    ["r0,07\r", "raise 7", "--decimals 2"],
  ])("%j is %s", async (keys, move, flags) => {
    expect((await answering(keys, flags)).move).toBe(move);
  });

  test("columns line up under accents, and cards have French indices", async () => {
    const { terminal } = await answering("v", "--names Zoé,Éloïse,Bo --stacks 5000 --board=KdQcJh");
    await terminal.shows(/│R {4}││D {4}││V {4}│[^]*>$/);
    const rows = terminal
      .text()
      .match(/^.*(Jetons|4\s998)/gm)
      .slice(-4);
    expect(rows.map(widthOf)).toEqual(Array(4).fill(widthOf(rows[0])));
    expect(rows.join()).toMatch(/Jetons.*Zoé.*Éloïse.*Bo/);
  });
});
