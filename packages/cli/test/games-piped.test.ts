import { describe, expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";

describe("dice", () => {
  test("tells each round and draws the pips", () => {
    const { stdout } = parlour("play dice --counter 1 --seed 1 --names Ada", ["all", "n"]);
    const [, mine, theirs] = /Round 1: Ada rolls a (\d) and Computer rolls a (\d)/.exec(stdout);
    expect(stdout.split("Round 1")[1].split("Round 2")[0].match(/●/g)).toHaveLength(
      Number(mine) + Number(theirs),
    );
    expect(stdout).toMatch(/Welcome[^]*Press any key[^]*wins the game/);
  });

  test("undo and roll again gives the same dice", () => {
    const { stdout } = parlour("play dice --seed 1", ["undo", "", "", "undo", "", "hint", "q"]);
    const rounds = stdout.match(/Round \d.*/g);
    expect(rounds).toEqual([rounds[0], rounds[1], rounds[1]]);
    expect(stdout).toMatch(/no move to take back[^]*Back to move 2[^]*nothing to decide/);
  });
});

describe("tic-tac-toe", () => {
  test("seats two people with a tip, refuses wrong squares, and keeps the score over a rematch", () => {
    const win = ["1", "1", "z9", "A2", "2", "5", "c1"];
    const draw = ["1", "2", "3", "5", "4", "6", "8", "7", "9"];
    const { stdout, status } = parlour("play tic-tac-toe --names Ada,Bo", [
      ...win,
      "maybe",
      "YES",
      ...draw,
      "No",
    ]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /To play the computer[^]*a1 is already taken[^]*no square "z9"[^]*\[X\]│\[X\]│\[X\]/,
    );
    expect(stdout).toMatch(/Ada has 1, Bo has 0[^]*not y or n[^]*draw[^]*Ada has 2, Bo has 1/);
  });

  test("--bot implies one person, and undo takes back the bot's answer too", () => {
    const [{ view }] = json("play tic-tac-toe --bot perfect", ["1", "undo", "9", "q"]);
    expect(view.board).toEqual([null, null, null, null, "o", null, null, null, "x"]);
  });

  test("a hint gives a move and its reason, and changes nothing that follows", () => {
    expect(parlour("play tic-tac-toe", ["1", "2", "9", "hint", "q"]).stdout).toContain(
      "Hint: b2. It blocks the diagonal.",
    );
    const call = "play tic-tac-toe 1 --seed 4";
    expect(json(call, ["hint", "5", "hint", "q"])).toEqual(json(call, ["5", "q"]));
  });
});

describe("Exploration", () => {
  const map = ". o1 *\n\n. #1 .\n";

  test("asks for what the flags left open, and holds the percentages to 100", () => {
    const answers = ["many", "60", "50", "40", "", "27", "2", "Ada", "q"];
    const { stdout } = parlour("play exploration --passages 0 --columns 5", answers);
    expect(stdout).toMatch(/"many" is not a whole number[^]*110[^]*obstacle \(0 to 100\) \[0\][^]*27 is not/);
    expect(stdout).toContain("Ada sets out across 2 rows and 5 columns");
    expect(stdout).not.toMatch(/with a passage \(|How many columns/);
  });

  test("takes a move in one line or in two questions, and has no undo", () => {
    const answers = ["A", "sideways", "d", "undo", "p bd", "P", "a", "bd", "e", "right", "n"];
    const { stdout } = parlour(
      ["play", "exploration", "--map", file("map.txt", map), "--name", "Ada"],
      answers,
    );
    expect(stdout).toMatch(
      /Which direction[^]*"sideways" is not a direction[^]*no undo[^]*no stone to throw/,
    );
    expect(stdout).toMatch(/ 1 S • {2}o1 \* {2}│.*\n 2 │ {4}_• • {2}@/);
  });

  test("the biggest board fits 80 columns", () => {
    const { stdout } = parlour("play exploration 0 --rows 26 --columns 26 --bot beeline --seed 1");
    const drawn = stdout.split("\n").filter((line) => /[│─░]/.test(line));
    expect(drawn.length).toBeGreaterThan(52);
    expect(Math.max(...drawn.map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  test.each([
    [". .\n\n\n. ?\n", /bad\.txt, line 4: .*"\?"/],
    [". .\n. . .\n", /bad\.txt, line 2/],
    ["", /bad\.txt: /],
  ])("the map %j is refused by its line", (text, message) => {
    expect(parlour(`play exploration 0 --map ${file("bad.txt", text)}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test("a map reads the same however it was saved", () => {
    const play = (content) =>
      json(`play exploration 0 --bot careful --seed 1 --map ${file("map.txt", content)}`);
    const odd = `\uFEFF${map.toUpperCase().replaceAll(" ", "\t").replaceAll("\n", " \r\n").trimEnd()}`;
    expect(play(Buffer.from(odd, "utf16le"))).toEqual(play(map));
  });
});

describe("highest card and poker", () => {
  test("q at a question plays nothing", () => {
    const { stdout, status } = parlour("play high-card", ["six", "0", "2.5", "3", "Q"]);
    expect(status).toBe(0);
    expect(stdout.match(/is not a whole number from 1 to 5/g)).toHaveLength(3);
    expect(stdout).not.toContain("Round 1");
  });

  test("both show three decks, 13 cards to a line", () => {
    for (const game of ["high-card", "poker"]) {
      const lines = parlour(`play ${game} 0`).stdout.split("\n");
      expect(lines.filter((line) => /^( ?\w+[♣♦♥♠] ?){13}$/.test(line))).toHaveLength(12);
    }
  });

  test("a round gives the cards left, each hand's lowest and highest, and the winner", () => {
    expect(parlour("play high-card --deck fresh", ["2", "1", "", "n"]).stdout).toMatch(
      /Round 1: each player is given 2 cards, which leaves 48.*\n.*lowest Q♠, highest A♠.\n.*lowest J♠, highest K♠.\nPlayer wins/,
    );
  });
});
