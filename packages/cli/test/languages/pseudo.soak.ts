import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { botsFor } from "@parlour/bots";
import { games } from "@parlour/core";
import { expect, test } from "vitest";
import { PAIR } from "../../../server/test/caller.ts";
import { file, folder, parlour, wordsOf } from "../command.ts";
import { newFolder, serve, userAt } from "../online/server-process.ts";
import { inTerminal, KEYS } from "../terminal.ts";
import catalogue, { pseudo } from "./pseudo.ts";

const { answers, prompts, holdemScreen } = catalogue;
const inPseudo = (call) => [...wordsOf(call), "--lang", join(import.meta.dirname, "pseudo.ts")];

/** Flags and their values are the same in every language, and so is a single letter on a board. */
function latinIn(text) {
  const plain = text
    // eslint-disable-next-line no-control-regex -- Cursor and colour codes.
    .replace(/\x1b\[[\d;?]*[a-z]/gi, " ")
    .replace(/--[a-z-]+|\((beginner|shuffled|retry)\)/g, "");
  return [...new Set(plain.match(/\p{Script=Latin}{2,}/gu))];
}

/** Whatever the window's width, since a line may break at any space. */
const wrapped = (text) => new RegExp(text.replace(/[.*+?^$()|[\]]/g, "\\$&").replace(/\s/g, "\\s+"));

const WRONG = "щщщщ";
const ASIDES = [answers.help, answers.hint, WRONG, answers.undo, answers.redo, answers.save];

const RANKS = [..."23456789TJQKA"];
const BY_SUIT = [..."cdhs"].map((suit) => RANKS.map((rank) => rank + suit).join("")).join("/");

/** A call, the answers that lead to its first move, and moves that end it. */
const PLAYS = {
  war: ["--players 3 --levels advanced --pickup choose --max-battles 40", [], [answers.all, "high"]],
  dice: ["--counter 2", [], [answers.all]],
  "tic-tac-toe": ["--bot perfect", [], ["1", "1", "2", "4"]],
  exploration: ["--mines 0 --passages 20 --columns 4", ["", "", "", ""], ["a", "d", "p", "b", "p", "resign"]],
  "high-card": ["--rounds 2", [""], [answers.all]],
  poker: ["", [], [answers.all]],
  holdem: ["--stacks 50,20,90 --bot caller --hands 1", [], ["r 1", "all in"]],
  hearts: ["--hands 1 --passing never --deal " + BY_SUIT, [], RANKS.map((rank) => `${rank}c`)],
};

test("every game is played here", () => {
  expect(Object.keys(PLAYS)).toEqual(games.map(({ id }) => id));
});

test.each(Object.entries(PLAYS))("%s has no Latin through a pipe, or retold", (id, [flags, first, moves]) => {
  const call = inPseudo(`play ${id} 1 --seed 1 --save ${id}.json ${flags}`);
  const lines = [
    ...first,
    ...(["holdem", "hearts"].includes(id) ? [""] : []),
    ...ASIDES,
    ...moves,
    WRONG,
    answers.no,
  ];
  const played = parlour(call, lines);
  expect(played).toMatchObject({ status: 0, stderr: "" });
  expect(played.stdout).toContain(prompts.help);
  expect(played.stdout).toContain(prompts.notYesOrNo(WRONG, "о", "н"));
  const retold = parlour(inPseudo(`replay ${id}.json --review`));
  const rules = parlour(inPseudo(`rules ${id}`));
  expect([retold.status, rules.status]).toEqual([0, 0]);
  // A pipe echoes the moves that were typed in the notation.
  const told = played.stdout.replace(/ (high|resign|all in|[TJQKA]c)$/gm, "");
  expect(latinIn(told + retold.stdout + retold.stderr + rules.stdout)).toEqual([]);
});

const HINT = `${answers.hint}\r`;
const KEYS_OF = {
  war: `  ${HINT}${catalogue.war.nameOfMove("collect shuffled")}\r`,
  dice: " ",
  "tic-tac-toe": `${HINT}1\r1\r`,
  exploration: `${HINT}${KEYS.right}${catalogue.explorationScreen.throwKey}${KEYS.down}\x1b[1;2C`,
  "high-card": " ",
  poker: " ",
  holdem: HINT,
  hearts: HINT,
};

test.each(Object.keys(PLAYS))("%s has no Latin in a terminal, and fits 40 columns", async (id) => {
  const [flags, first] = PLAYS[id];
  const terminal = inTerminal(inPseudo(`play ${id} 1 --seed 1 ${flags}`), { cols: 40 });
  await terminal.shows(/\S/);
  terminal.press(`${first.length > 0 ? KEYS.enter : ""}?`);
  await terminal.shows(wrapped(prompts.quit));
  terminal.press(`${KEYS_OF[id]}${answers.save}\r`);
  await terminal.shows(wrapped(catalogue.saving.nameFile(answers.save)));
  terminal.press("q");
  expect(await terminal.exitCode).toBe(0);
  expect(latinIn(terminal.raw())).toEqual([]);
  expect(terminal.overflows()).toBe(false);
});

test.each(Object.keys(PLAYS))("%s has no Latin when it is stepped through to its end", async (id) => {
  parlour(`play ${id} 0 --seed 2 --save watched-${id}.json ${PLAYS[id][0]}`);
  const terminal = inTerminal(inPseudo(`replay watched-${id}.json --review`), { rows: 60 });
  await terminal.shows("←");
  terminal.press(`${KEYS.right.repeat(150)}q`);
  expect(await terminal.exitCode).toBe(0);
  expect(latinIn(terminal.raw())).toEqual([]);
});

test.each([110, 70, 36])("the curtain, a raise and side pots have no Latin in %i columns", async (cols) => {
  const terminal = inTerminal(inPseudo("play holdem 3 --seed 1 --stacks 50,20,90 --hands 1"), { cols });
  await terminal.shows(/\S/);
  const { raiseKey, allInKey, callKey } = holdemScreen;
  terminal.press(" ");
  for (const keys of [raiseKey + allInKey, callKey, callKey]) {
    await terminal.shows(wrapped(prompts.curtain));
    terminal.press(KEYS.enter);
    await terminal.shows(/>$/);
    terminal.press(keys + KEYS.enter);
  }
  await terminal.shows(wrapped(holdemScreen.nameOfPot(1, 2)));
  terminal.press("q");
  expect(await terminal.exitCode).toBe(0);
  expect(latinIn(terminal.raw().replace(/parlour replay .*/, ""))).toEqual([]);
  expect(terminal.overflows()).toBe(false);
});

test("the menu, its settings and its kept matches have no Latin", async () => {
  const env = { XDG_STATE_HOME: mkdtempSync(join(folder, "kept-")) };
  for (const visit of [0, 1, 2]) {
    const terminal = inTerminal(inPseudo(""), { env });
    await terminal.shows(catalogue.menu.whichGame);
    if (visit === 2) terminal.press(`${catalogue.menu.earlierKey}1`);
    else {
      const choice = catalogue.war.options.pickup.choices.choose;
      terminal.press(
        `${KEYS.down.repeat(games.length)}1${catalogue.settings.changeKey}3?${WRONG}\r${choice}\r\r11 `,
      );
    }
    await terminal.shows(visit === 2 ? wrapped(pseudo("reprend après")) : pseudo("Pli 1"));
    terminal.press(KEYS.ctrlC);
    await terminal.exitCode;
    expect(latinIn(terminal.raw())).toEqual([]);
  }
});

test("the list of games has no Latin but the ids of games and bots", () => {
  const ids = games.flatMap((game) => [game.id, ...botsFor(game).map(({ name }) => name)]);
  const latin = latinIn(parlour(inPseudo("list")).stdout);
  expect(latin).toContain("holdem");
  expect(latinIn(ids.join(" "))).toEqual(expect.arrayContaining(latin));
});

test("trouble with a file has no Latin", () => {
  const { stdout, stderr } = parlour(inPseudo("play dice --seed 1"), [
    `${answers.save} ${file("1", "")}`,
    `${answers.save} 2`,
  ]);
  expect(stdout).toContain(catalogue.files.EEXIST);
  expect(latinIn(stdout + stderr)).toEqual([]);
});

test("an online table has no Latin", async () => {
  const server = await serve();
  const table = await server.open({ ...PAIR, turnSeconds: 600 });
  const terminal = inTerminal(inPseudo(["join", server.linkTo(table)]), { env: userAt(newFolder()) });
  await terminal.shows(catalogue.joining.yourName);
  terminal.press("Ада\r");
  await terminal.shows(catalogue.joining.waitingForMore(1));
  await table.sit("Бо");
  await terminal.shows(pseudo("secondes"));
  terminal.press(`${answers.save} 1\r1\r`);
  await terminal.shows(pseudo("hors ligne"));
  await server.kill();
  await terminal.shows(catalogue.joining.lost);
  terminal.press("q");
  expect(await terminal.exitCode).toBe(0);
  expect(terminal.text()).toContain(catalogue.saving.keptByServer);
  expect(latinIn(terminal.raw())).toEqual([]);
});
