import { join } from "node:path";
import { expect, test } from "vitest";
import { file, parlour } from "./command.ts";
import { inShell, inTerminal, KEYS } from "./terminal.ts";

const THREE = "play holdem --bot caller --deal AsKd/AhQc/7c7d --board Ac7h2s9d4c";

async function dealt(call, settings) {
  const terminal = inTerminal(call, settings);
  await terminal.shows("Press any key");
  terminal.press(" ");
  await terminal.shows(/to act[^]*>$/);
  return terminal;
}

test("the table has positions, stacks, bets, the pot and only one's own cards, and is drawn once a turn", async () => {
  const terminal = await dealt(THREE);
  await terminal.shows(/│A {4}││K {4}│ Your cards[^]*Pot: 5\n/);
  await terminal.shows(/► SB +Player +199 +1\n +BB +Caller 1 +198 +2\n +BTN +Caller 2 +198 +2 +calls\n/);
  expect(terminal.text()).not.toMatch(/[♥♣]/);
  expect(terminal.text().match(/Stack/g)).toHaveLength(1);
});

test("c calls and checks, and f folds only when there is something to call", async () => {
  const terminal = await dealt(THREE);
  terminal.press("c");
  await terminal.shows(/Player calls 1[^]*a pair of aces[^]*c: check · r: bet.*>$/);
  terminal.press("f");
  await terminal.shows(/> f$/);
  terminal.press("\x7fcall\r");
  await terminal.shows(/Player checks[^]*Turn[^]*>$/);
  expect(terminal.text()).not.toMatch(/not a move|Type a move/);

  const folder = await dealt(THREE);
  folder.press("f");
  await folder.shows("Player folds");
});

test("a raise is sized by a key, by arrows or by typing, and only Enter makes it", async () => {
  const terminal = await dealt(THREE);
  terminal.press("ra");
  await terminal.shows(/m: min 4 · h: half pot 5 · p: pot 8 · a: all in 200.*\nRaise to: 200$/);
  terminal.press(KEYS.escape);
  await terminal.shows(/Raise to: *\n.*to act.*>$/);
  terminal.press(`r3\rp${KEYS.up}${KEYS.up}${KEYS.down}\r`);
  await terminal.shows(/from 4 to 200[^]*Player raises to 10\.[^]*Flop[^]*>$/);
  terminal.press("raise to 17\r");
  await terminal.shows(/Player bets 17\.[^]*Turn[^]*>$/);
  terminal.press("rhint\rall in\r");
  await terminal.shows(/Hint: [^]*Player bets 173, and is all in/);
});

test("the sizes fit the window as it is when they are asked for, and Escape goes back one question", async () => {
  const terminal = await dealt(THREE);
  const drawn = terminal.raw();
  terminal.resize(42);
  await expect.poll(terminal.raw).not.toBe(drawn);
  terminal.press("r");
  await terminal.shows(/p: pot 8\na: all in 200.*(\n.*)?\nRaise to:$/);
  terminal.press("raise\r");
  await terminal.shows(/Raise to: raise\n[^]*Raise to:$/);
  terminal.press(KEYS.escape);
  await terminal.shows(/Raise to: raise\n[^>]*Raise to: *\n[^>]*Raise to:$/);
});

test("sizes are typed as they are shown, where a chip is a cent", async () => {
  const terminal = await dealt(`${THREE} --decimals 2 --blinds 25,50 --stacks 5000`);
  terminal.press("r1.55\r");
  await terminal.shows(/min 1 .*all in 50[^]*Player raises to 1\.55\./);
});

test("a typed raise is in the table's units, as its hint is, and anything else is refused", async () => {
  const terminal = await dealt(`${THREE} --decimals 2 --blinds 25,50 --stacks 500000`, { cols: 120 });
  terminal.press("hint\r");
  await terminal.shows(/Hint: raise \d(\.\d\d)?\D/);
  terminal.press("raise 5,001\rraise 1,50\rr1.555\rr2x\r");
  await terminal.shows(/"5,001" is too much: it must be from 1 to 5,000\.[^]*"1,50" is not a number/);
  await terminal.shows(/"1\.555" has too many decimals[^]*"2x" is not a number[^]*Raise to:$/);
  terminal.press("raise 150\r");
  await terminal.shows(/Player raises to 150\.[^]*Flop[^]*>$/);
  terminal.press("Bet 1,000.50\r");
  await terminal.shows("Player bets 1,000.50.");
});

test("in French a comma marks the decimals, and never the thousands", async () => {
  const terminal = inTerminal(`${THREE} --decimals 2 --blinds 25,50 --stacks 500000 --lang fr`, {
    cols: 120,
  });
  await terminal.shows("pour distribuer");
  terminal.press(" ");
  await terminal.shows(/suivre[^]*>$/);
  terminal.press("miser 1,000\rmiser 1.50\rrelancer à 1 000,50\r");
  await terminal.shows(/trop de décimales[^]*n’est pas un nombre[^]*Joueur relance à 1\s000,50/);
});

test("a pipe keeps whole chips", () => {
  const { stdout } = parlour(`${THREE} --decimals 2 --blinds 25,50 --stacks 5000`, ["", "raise 150", "q"]);
  expect(stdout).toContain("Player raises to 1.50.");
});

test("the menu takes stacks and blinds as a table shows them, and gives the flags for them", async () => {
  const terminal = inTerminal("", { cols: 160 });
  await terminal.shows("Which game");
  terminal.press(/(\d) +Texas/.exec(terminal.text())[1]);
  await terminal.shows(/Blinds:\s1\/2/);
  terminal.press("c21,000\rc35,10\r5\r5/10\r");
  await terminal.shows(/A list is split by \/[^]*as in 1\/2[^]*Starting\schips:\s1,000\s· Blinds:\s5\/10/);
  terminal.press("\r2");
  await terminal.shows("--stacks 1000 --blinds 5,10");
});

test("a showdown has each hand's name, each pot's winner and what each seat gained", async () => {
  const terminal = await dealt(`${THREE} --stacks 100,100,20 --hands 1`);
  terminal.press("ra\r");
  await terminal.shows(/▲ +▲ +▲\nMain pot: 60, won by Caller 2\nSide pot: 160, won by Player\n/);
  await terminal.shows(
    /Player +160 +\+60 +A♠ K♦ +a pair of aces with a king kicker\n.* -100 +A♥ Q♣ .* queen kicker/,
  );
  await terminal.shows(/\+40 +7♣ 7♦ +three of a kind, sevens\n/);
});

test("side pots say who can win them while the betting goes on", async () => {
  const terminal = await dealt(`${THREE} --stacks 100,100,20`);
  terminal.press("r30\r");
  await terminal.shows(
    /Pot: 80\nMain pot: 60, between .* and Caller 2\nSide pot: 20, between Player and Caller 1\n/,
  );
  await terminal.shows(/Caller 2 +0 +all in/);
});

test("a key that hurries the bots doesn't answer their bet", async () => {
  const terminal = inTerminal("play holdem --players 3 --bot raiser");
  await terminal.shows("Press any key");
  terminal.press(" ccc");
  await terminal.shows(/to act.*>$/);
  expect(terminal.text()).not.toContain("Player calls");
});

test("a key that comes with the deal doesn't call the blind", async () => {
  const terminal = inTerminal("play holdem --seats caller,human");
  await terminal.shows("Press any key");
  terminal.press(" c");
  await terminal.shows(/to act.*>$/);
  terminal.press("f");
  await terminal.shows("Player folds");
  expect(terminal.text()).not.toContain("Player calls");
});

test("in a game of one's own, a word that is typed ahead doesn't answer a bet", async () => {
  const terminal = inTerminal(["play", join(import.meta.dirname, "../../../examples/kuhn-poker.ts"), "2"]);
  await terminal.shows(/Press Enter/);
  terminal.press(KEYS.enter);
  await terminal.shows(/your move/);
  terminal.press("bet\r");
  await terminal.shows(/Pass to Player 2\.\nPress Enter.*$/);
  terminal.press("\rcall\r");
  await terminal.shows(/Player 2, your move.*$/);
  terminal.press("fold\r");
  await terminal.shows("Player 2 folds");
});

test("ten seats with long names keep a row each in 32 columns", async () => {
  const names = "Wolfgang-Amadeus-Mozart,棋士棋士棋士棋士棋士";
  const terminal = inTerminal(`play holdem --players 10 --bot caller --stacks 25000 --names ${names}`, {
    cols: 32,
  });
  await terminal.shows("Press any key");
  terminal.press(" ");
  await terminal.shows(/Yours.*\nPot: 19\n\n +Stack +Bet\n► SB +Wolf\S*… +24,999 +1\n(.* 24,998 +2\n){9}\n/);
  expect(terminal.overflows()).toBe(false);
});

test("a hand that is piped to replay in a terminal has each move's number before its sentences", async () => {
  const path = file("piped.json", JSON.stringify({ version: 1, game: "holdem", moves: ["deal", "fold"] }));
  const shell = inShell();
  shell.press(`parlour replay - < ${path}\r`);
  await shell.shows(/\n\nMove 2\nPlayer \d folds/);
});

test("every step of a replay has the table, with only the blinds that are posted", async () => {
  const record = { version: 1, game: "holdem", options: { players: 3, blinds: [1, 2, 0] } };
  const path = file("hand.json", JSON.stringify({ ...record, moves: ["deal", "raise 6", "fold", "fold"] }));
  const terminal = inTerminal(`replay ${path}`);
  await terminal.shows("Move 0 of 4");
  terminal.press(KEYS.right + KEYS.right);
  await terminal.shows(/Move 2 of 4[^]*Blinds 1\/2\n[^]*Pot: 9\n[^]*Player 3 raises to 6/);
});

test.each([24, 16])(
  "a replay of ten seats keeps the move and the keys in a window of %i rows",
  async (rows) => {
    const record = { version: 1, game: "holdem", options: { players: 10 }, moves: ["deal", "call", "call"] };
    const terminal = inTerminal(`replay ${file(`ten-${rows}.json`, JSON.stringify(record))}`, { rows });
    await terminal.shows("Move 0 of 3");
    terminal.press(KEYS.right + KEYS.right);
    await terminal.shows(/Move 2 of 3[^]*Player 10[^]*Player 3 calls 2\.[^]*q: quit/);
  },
);

test("playing it out deals every hand, and leaves each bet to the person", () => {
  const { status, stdout } = parlour("play holdem --bot raiser --hands 3", ["a", "f", "f", "f", "n"]);
  expect(status).toBe(0);
  expect([/Press any key/g, /What do you do/g].map((prompt) => stdout.match(prompt).length)).toEqual([1, 3]);
});

test("a history shows no unknown stack, no blinds that weren't posted, and no loss at an undecided showdown", async () => {
  const streets = ["2c7d9h", "Qs", "3c"].flatMap((cards) => [`d db ${cards}`, "p1 cc", "p2 cc"]);
  const actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????", "p1 cbr 10", "p2 cc", "p3 f", ...streets];
  const history = `variant = "NT"\nantes = [1, 1, 1]\nblinds_or_straddles = [0, 0, 0]\nmin_bet = 2
starting_stacks = [50, inf, 50]\nplayers = ["Ada", "Bo", "Cy"]\nactions = ${JSON.stringify(actions)}\n`;
  const terminal = inTerminal(`replay ${file("undecided.phh", history)}`, { rows: 50 });
  await terminal.shows("←");
  terminal.press("\x1b[F");
  await terminal.shows("The result is unknown");
  expect(terminal.text()).toMatch(/Ada +39\b[^]*Bo +\?/);
  expect(terminal.text()).not.toMatch(/Blinds|-11/);
});
