import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";
import { inTerminal } from "./terminal.ts";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}.ts`, import.meta.url));
const MODULE = example("connect-four-module");
const source = readFileSync(example("connect-four"), "utf8");
const withLayout = (layout, more = "") =>
  `./${file("laid-out.ts", source.replace("layout(", `layout: () => (${layout}), unused(`) + more)}`;

const SUITS = [..."cdhs"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const DEAL = [[...SUITS[0].slice(0, 12), "Ad"], ["Ac", ...SUITS[1].slice(0, 12)], SUITS[2], SUITS[3]]
  .map((hand) => hand.join(""))
  .join("/");
const HEARTS = `play hearts --deal ${DEAL} --seed 1`;

test("in a pipe the table is drawn for each decision, with the legal cards in brackets", () => {
  const { stdout } = parlour(`${HEARTS} --passing never`, ["deal", "2c", "quit"]);
  expect(stdout.match(/^── Trick \d+/gm)).toEqual(["── Trick 1", "── Trick 2"]);
  expect(stdout).toContain("[2♣] 3♣ 4♣");
  expect(stdout).toMatch(/Dodger 1 \w+♦, Dodger 2 \w+♥, Dodger 3 \w+♠\nYour cards: 3♣ .* K♣ \[A♦\]\n/);
  expect(stdout).not.toContain("\x1b");
});

test("the others' passes don't draw it again", () => {
  const { stdout } = parlour(`${HEARTS} --seats dodger,dodger,human,dodger`, ["deal", "quit"]);
  expect(stdout.match(/^── Pass/gm)).toHaveLength(1);
});

test("a spectator is shown each trick once it is taken", () => {
  const { stdout } = parlour("play hearts 0 --hands 1 --passing never --seed 1");
  expect(stdout.match(/^Dodger \d \S+, Dodger \d \S+, Dodger \d \S+, Dodger \d \S+$/gm)).toHaveLength(13);
  expect(stdout.match(/^── /gm)).toHaveLength(13);
});

test("in a terminal a playable card is raised, over what to type", async () => {
  const terminal = inTerminal(`${HEARTS} --passing never`);
  await terminal.shows("Press any key");
  terminal.press(" ");
  await terminal.shows(/╭─────╮\n│2 {4}│╭──╭──[^]*\n 2c +╰──╰──/);
});

test("a narrow terminal gets the cards as words, within its width", async () => {
  const terminal = inTerminal(`${HEARTS} --passing never`, { cols: 30 });
  await terminal.shows("Press any key");
  terminal.press(" ");
  await terminal.shows(/\[2♣\] 3♣[^]*A♦/);
  expect(
    Math.max(
      ...terminal
        .text()
        .split("\n")
        .map(({ length }) => length),
    ),
  ).toBeLessThanOrEqual(30);
});

test("piles, dice, a deck of one's own and a grid's open squares are drawn, and text can't give a terminal orders", () => {
  const layout = `{
    headline: "Go\\x1b[2J",
    seats: [{ badge: "Dealer", figures: [{ label: "Chips", value: 1200 }] }, {}],
    centre: [
      { kind: "pile", label: "Stock", cards: 30, move: "1" },
      { kind: "dice", dice: [3, { value: 6, isMarked: true }] },
      { kind: "row", cards: [{ text: "+2", colour: "red", move: "9" }] },
      { kind: "grid", rows: [[{ text: "K" }, { move: "2" }]], rowLabels: ["1"], columnLabels: ["a", "b"] },
    ],
  }`;
  const { stdout } = parlour(`play ${withLayout(layout)}`, ["q"]);
  expect(stdout).toMatch(/Go\uFFFD\[2J[^]*► Player +Chips 1,200 {2}Dealer/);
  expect(stdout).toContain("Stock: [▒▒] ×30\n‹3› ‹6›*\n+2●\n  ╭──────╮\n1 │ K [·]│\n  ╰──────╯\n    a  b\n");
});

test("a layout that is wrong is refused, with the place", () => {
  expect(parlour(`play ${withLayout(`{ center: [] }`)}`, ["q"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`layout can't have "center". Did you mean "centre"?`),
  });
});

test("a module's bot and French are in play and in a replay, and its bot is in the arena", () => {
  expect(parlour(["play", MODULE, "--lang", "fr", "--save", "four.json"], ["1", "q"]).stdout).toContain(
    "Stratège joue dans la colonne 4.",
  );
  expect(parlour(["replay", "four.json", "--game", MODULE, "--lang", "fr"]).stdout).toContain(
    "Joueur joue dans la colonne 1.",
  );
  const [{ standings }] = json([
    "arena",
    MODULE,
    "--bots",
    "lookahead,random",
    "--games",
    "4",
    "--seed",
    "1",
  ]);
  expect(standings[0]).toMatchObject({ bot: "lookahead", wins: 4 });
});

test("--lang takes a language that only the module has", () => {
  const game = withLayout(
    "{}",
    `export const languages = [{ lang: "de", "connect-four": { title: "Vier gewinnt" } }];`,
  );
  expect(parlour(`play ${game} --lang de`, ["q"]).stdout).toContain("Vier gewinnt");
  expect(parlour(`play ${game} --lang it`).status).toBe(2);
});

test.each([
  ["{}", 'its export "languages" is a list of catalogues'],
  ["[{ title: 1 }]", "A catalogue's lang is a tag"],
])("languages of %s are refused", (languages, message) => {
  const game = withLayout("{}", `export const languages = ${languages};`);
  expect(parlour(`play ${game}`)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test.each([
  ["secrets.env", 2, "is not a bundled script"],
  ["missing.js", 1, "missing.js can't be read"],
])("serve refuses %s as an element", (script, status, message) => {
  expect(parlour(`serve --port 0 --element ${script}`)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
