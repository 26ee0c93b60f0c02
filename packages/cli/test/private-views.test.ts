import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

const game = `./${file("kuhn.ts", readFileSync(new URL("../../../examples/kuhn-poker.ts", import.meta.url)))}`;
const CARD = /\b(?:jack|queen|king)\b|♠/;

test("a person sees their own card and not mcts's, and --json shows neither", () => {
  const { stdout } = parlour(`play ${game} --seats mcts,human`, ["q"]);
  const [, dealt] = /You are dealt the (\w)\w+\./.exec(stdout);
  expect(stdout).toMatch(/Thinker +Stake \d +▒▒\n/);
  expect(stdout.match(/.*♠/g)).toEqual([`Your cards: ${dealt.toUpperCase()}♠`]);
  expect(json(`play ${game} --bot mcts`, ["q"])).toMatchObject([{ view: { cards: [null, null] } }]);
});

test("two people pass the terminal behind a curtain, with nothing left in the scrollback", async () => {
  const terminal = inTerminal(`play ${game} 2 --names Ada,Bo`, { rows: 4 });
  await terminal.shows(/Pass to Ada\.\nPress Enter/);
  expect(terminal.text()).not.toMatch(CARD);
  terminal.press(KEYS.enter);
  await terminal.shows(/Your card[^]*Ada, your move/);
  const [adas] = terminal.text().match(CARD);

  // The second Enter is Ada's, and must not lift Bo's curtain.
  terminal.press(`bet${KEYS.enter}${KEYS.enter}`);
  await terminal.shows(/Pass to Bo\.\nPress Enter.*$/);
  expect(terminal.text()).not.toMatch(CARD);
  terminal.press(KEYS.enter);
  await terminal.shows(/You are dealt the \w+\.\nAda bets\.[^]*Bo, your move/);
  expect(terminal.text()).not.toContain(adas);
  terminal.press(`fold${KEYS.enter}`);
  await terminal.shows(/Bo folds[^]*Play again/);
  expect(terminal.text()).not.toMatch(CARD);
});

test.each([
  ["q", "q"],
  ["Ctrl-C", KEYS.ctrlC],
])("%s takes a private hand off a shared screen", async (_, key) => {
  const terminal = inTerminal(`play ${game} 2`);
  await terminal.shows(/Press Enter/);
  terminal.press(KEYS.enter);
  await terminal.shows(/Your card[^]*your move/);
  terminal.press(`bet${KEYS.enter}`);
  await terminal.shows(/Pass to Player 2\.\nPress Enter.*$/);
  terminal.press(KEYS.enter);
  await terminal.shows(/Your card[^]*your move/);
  terminal.press(key);
  await terminal.shows(/parlour resume/);
  expect(terminal.text()).not.toMatch(CARD);
});

test("through a pipe the curtain takes no answer, and a game without private views has none", () => {
  const { status, stdout } = parlour(`play ${game} 2`, ["bet", "call", "n"]);
  expect([status, stdout.match(/Pass to .*/g)]).toEqual([0, ["Pass to Player 1.", "Pass to Player 2."]]);
  expect(parlour("play tic-tac-toe", ["1", "2", "q"]).stdout).not.toContain("Pass to");
});
