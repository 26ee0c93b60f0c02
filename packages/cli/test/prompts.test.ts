import { describe, expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

const X_WINS = ["1", "4", "2", "5", "3"];

describe("settings", () => {
  test("a terminal shows them on one line, and Enter plays", async () => {
    const terminal = inTerminal("play exploration");
    await terminal.shows(
      /^Stone\spiles\s\(%\):\s5\s· Mines\s\(%\):\s10\s[^]*Rows:\s8\s·\s+Columns:\s10\s·\s+Name:\sExplorer\nPress Enter/,
    );
    terminal.press(KEYS.enter);
    await terminal.shows("Explorer, walk");
  });

  test("a choice is shown, and can be typed, in a player's words", async () => {
    const terminal = inTerminal("");
    await terminal.shows("Which game");
    terminal.press("1");
    await terminal.shows(/Game\sends\swhen:\sSomeone\sruns\sout/);
    terminal.press("c4one player is left\r");
    await terminal.shows(/Game\sends\swhen:\sOne\splayer\sis\sleft/);
  });

  test("c changes one, a default gives way to it, and a name may begin with q", async () => {
    const explorer = inTerminal("play exploration --rows 2");
    await explorer.shows("c: change");
    explorer.press("c2101\r90\r");
    await explorer.shows(
      /101 is not[^]*piles\s\(%\):\s5\s· Mines\s\(%\):\s90\s· Obstacles\s\(%\):\s5\s· Passages\s\(%\):\s0\s[^]*\nPress Enter/,
    );
    explorer.press("c6Quentin\r\r");
    await explorer.shows("Quentin, walk");
  });
});

describe("undo and redo", () => {
  test("undo at Play again reopens the game, and takes its point back", () => {
    const { stdout } = parlour("play tic-tac-toe", [...X_WINS, "undo", "9", "6", "n"]);
    expect(stdout).toMatch(/1 has 1, Player 2 has 0[^]*Back to move 5[^]*1 has 0, Player 2 has 1/);
  });

  test("redo plays again what undo took back, and says when there is nothing", () => {
    const answers = ["1", "5", "undo", "undo", "redo", "redo", "redo", "q"];
    expect(json("play tic-tac-toe", answers)[0].view.board.filter(Boolean)).toEqual(["x", "o"]);
    expect(parlour("play tic-tac-toe", answers).stdout).toContain("no move to play again");
  });

  test("r rolls, until there is something to redo", async () => {
    const terminal = inTerminal("play dice --seed 1");
    await terminal.shows("Press any key");
    terminal.press("rrundo\rredo\rq");
    expect(await terminal.exitCode).toBe(0);
    await terminal.shows("To go on");
    expect(terminal.text().match(/Round \d|Back/g)).toEqual(["Round 1", "Round 2", "Back", "Round 2"]);
  });
});

describe("single keys", () => {
  test.each([
    ["any key", "play dice", "", "Press any key"],
    ["a move", "play tic-tac-toe", "", "which square"],
    ["the rest of a move", "play exploration", "\rt", "Which direction"],
    ["another game", "play tic-tac-toe", `${X_WINS.join("\r")}\r`, "Play again"],
  ])("? and q need no Enter at the prompt for %s", async (_prompt, call, keys, prompt) => {
    const terminal = inTerminal(call);
    await terminal.shows(/q: quit|which square/);
    terminal.press(keys);
    await terminal.shows(prompt);
    terminal.press("?");
    await terminal.shows("Shows this");
    terminal.press("q");
    expect(await terminal.exitCode).toBe(0);
  });

  test.each(["y", "y\r", "YES\r"])("%j begins the next game, and plays nothing in it", async (answer) => {
    const terminal = inTerminal("play war --deal Ah/2c");
    await terminal.shows("Press any key");
    terminal.press(` ${answer}q`);
    expect(await terminal.exitCode).toBe(0);
    await terminal.shows(/seed[^]*seed[^]*To go on/);
    expect(terminal.text().match(/Battle 1/g)).toHaveLength(1);
  });

  test("t throws, alone or as the start of the word", async () => {
    const map = file("throws.txt", ". * .\n. * .");
    const terminal = inTerminal(`play exploration --name Ada --stones 2 --map ${map}`);
    await terminal.shows("throw a stone (t)");
    terminal.press(`${KEYS.right}t${KEYS.right}${KEYS.down}throw right\r`);
    await terminal.shows(/disarms a mine at b1[^]*disarms a mine at b2/);
    const piped = parlour(`play exploration --name Ada --map ${map}`, ["right", "t right", "q"]);
    expect(piped.stdout).toMatch(/walk \(A\) or throw a stone \(P\)\?[^]*disarms/);
  });

  test("Escape takes back a change from walking to throwing, and the walk goes on", async () => {
    const map = file("second-thoughts.txt", ". . .\n. . .");
    const terminal = inTerminal(`play exploration --name Ada --stones 2 --map ${map}`);
    await terminal.shows("throw a stone (t)");
    terminal.press("at");
    await terminal.shows(/\? throw\nWhich direction.*\?$/);
    terminal.press(KEYS.escape);
    await terminal.shows(/\? throw\nWhich direction.*\? *\nWhich direction.*\?$/);
    terminal.press(KEYS.right);
    await terminal.shows(/Ada walks[^]*2 stones in hand/);
  });
});

describe("a mistyped word", () => {
  test.each([
    ["tic-tac-toe", []],
    ["tic-tac-toe", X_WINS],
    ["exploration", Array(7).fill("")],
    ["war --pickup choose --deal AhKh/2c3c", [""]],
  ])("is met with the right one in %s", (game, before) => {
    expect(parlour(`play ${game}`, [...before, "hnit", "q"]).stdout).toMatch(/"hnit".*Did you mean "hint"\?/);
  });

  test("rolls no dice", async () => {
    const terminal = inTerminal("play dice");
    await terminal.shows("Press any key");
    terminal.press("hnit\r");
    await terminal.shows(/Did you mean "hint"\?\nPress any key/);
  });
});

describe("what the player is told", () => {
  test("help has the rules in force, and only those", () => {
    const helpFor = (occupied) => parlour(`play tic-tac-toe --occupied ${occupied}`, ["help", "q"]).stdout;
    expect(helpFor("forfeit")).toMatch(/loses? (the|that|their|your) turn/);
    expect(helpFor("retry")).not.toMatch(/loses? (the|that|their|your) turn/);
  });

  test("a draw's point is explained", () => {
    expect(parlour("play tic-tac-toe", [..."123546879", "n"]).stdout).toMatch(
      /has 1\. A draw gives everyone a point/,
    );
  });

  test("War asks its question, and marks the battle's winner apart from the game's", async () => {
    const terminal = inTerminal("play war --deal 2h3h4h5h/Ac --max-battles 1");
    await terminal.shows("Press any key");
    terminal.press(" ");
    await terminal.shows(/3 cards +2 cards {2}▲ battle\n★ wins the game\n/);
    const chooser = inTerminal("play war --deal AhKh/2c3c --pickup choose", { cols: 120 });
    await chooser.shows("Press any key");
    chooser.press(" ");
    await chooser.shows(/in which order will you pick up the cards\? \(.*high.*low/);
  });

  test("Exploration's legend has a key for every sign on the board", () => {
    const { stdout } = parlour(
      "play exploration 0 --bot careful --piles 20 --obstacles 20 --passages 10 --seed 2",
    );
    const signsIn = (texts) => new Set(texts.join("").replace(/[\s\d│]/g, ""));
    const drawn = signsIn(stdout.match(/(?<=^ \d )[S@│].{31}[E@│]/gm));
    const keys = signsIn(
      stdout.match(/(?<=[│┐┘E@j] {3,})\S\S? .*/g).map((entry) => entry.replace(/[a-z]{2,}/g, "")),
    );
    expect(drawn.size).toBeGreaterThan(9);
    expect([...drawn].filter((sign) => !keys.has(sign))).toEqual([]);
  });

  test("Poker hands ends by drawing its best", async () => {
    const terminal = inTerminal("play poker --seed 48");
    await terminal.shows("Press any key");
    terminal.press(" ".repeat(10));
    await terminal.shows(/hand 1: a pair of jacks with an ace kicker[^╭]*╭.*\n│J +│ │J +│ │A +│/);
  });
});
