import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playGame, random } from "@parlour/bots";
import { games, replay } from "@parlour/core";
import { context } from "esbuild";
import { PNG } from "pngjs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startFirefox, startWebKit } from "./drivers.ts";

const WATCH = `window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("game-error", ({ detail }) => faults.push(detail.message));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));`;

/** Each with a number of red pixels that it has well over. */
const PIECES = [
  [`<playing-card card="Th"></playing-card>`, 1000],
  [`<game-die value="1"></game-die>`, 100],
];
const LOW_DOWN = "<br>".repeat(16);

let folder, server, site, driver;
let pagesOpened = 0;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "parlour-"));
  cpSync(join(import.meta.dirname, "../../dist/gallery"), folder, { recursive: true });
  writeFileSync(join(folder, "watch.js"), WATCH);
  server = await context({});
  const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir: folder });
  site = `http://127.0.0.1:${port}/`;
});

afterAll(async () => {
  await server.dispose();
  rmSync(folder, { recursive: true });
});

/** Opens a page under a strict content security policy. `game` in it is its first element. */
async function open(body, script = "parlour.js") {
  const name = `page-${++pagesOpened}.html`;
  writeFileSync(
    join(folder, name),
    `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'self'">
    <script src="watch.js"></script>${body.replace(/<[\w-]+/, `$& id="game"`)}<script src="${script}"></script>`,
  );
  await driver.get(site + name);
}

/** Runs a function in the page. Its argument and its result travel as JSON, which every driver carries alike. */
async function inPage(action, argument = null) {
  const script = `return Promise.resolve((${action})(JSON.parse(arguments[0]))).then((it) => JSON.stringify(it ?? null))`;
  return JSON.parse(await driver.executeScript(script, JSON.stringify(argument)));
}

/** The record of a short game between random bots. */
async function shortGameOf(game) {
  const seats = Array(game.rules.seats(game.rules.options.resolve())).fill(random);
  const played = await Promise.all([..."123456789"].map((seed) => playGame(game, { seats, seed })));
  return played.map(({ record }) => record).sort((one, other) => one.moves.length - other.moves.length)[0];
}

/** How many pixels of a picture are in a piece's red, leaving out the top, where misplaced art lands. */
function redIn(png) {
  const { data, width } = PNG.sync.read(png);
  let red = 0;
  for (let at = 4 * width * 250; at < data.length; at += 4) {
    if (Math.hypot(data[at] - 196, data[at + 1] - 36, data[at + 2] - 47) < 20) red++;
  }
  return red;
}

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("in %s", (browser, start) => {
  beforeAll(async () => {
    const driven = await start();
    driver = driven.driver;
    await driver.manage().setTimeouts({ script: 100_000 });
    return driven.stop;
  });

  afterEach(async () => {
    expect(await inPage(() => window.faults ?? [])).toEqual([]);
  });

  describe.each(games.map((game) => [`${game.id}-game`, game]))("<%s>, from its own script,", (tag, game) => {
    test("takes a move by a click", async () => {
      await open(`<${tag} seed="7" speed="20"></${tag}>`, `${tag}.js`);
      const control = await driver.wait(() =>
        driver.executeScript(() => {
          const first = (selector) => game.shadowRoot.querySelector(selector);
          const button = ":is([part~=move], [part~=walk])";
          return first(button) ? first(`${button}[aria-disabled=false]`) : first("[role=gridcell]");
        }),
      );
      const before = await inPage(() => game.record.moves.length);
      await control.click();
      await expect.poll(() => inPage(() => game.record.moves.length)).toBeGreaterThan(before);
    });

    test("is played to its end by people, with motion, and says what Node says", async () => {
      const { seats, seed, moves } = await shortGameOf(game);
      await open(`<${tag} seed="${seed}" seats="${seats.map(() => "human")}"></${tag}>`, `${tag}.js`);
      const { record, status } = await inPage(async (moves) => {
        for (const move of moves) {
          game.play(move);
          await game.updateComplete;
        }
        return { record: game.record, status: game.shadowRoot.querySelector("[role=status]").textContent };
      }, moves);
      expect(record.moves).toEqual(moves);
      expect(status).toContain(replay(game, record).verdict);
    });

    test("is played to its end by bots, move for move as in Node", async () => {
      const { seats, seed, moves } = await shortGameOf(game);
      await open(`<${tag} seed="${seed}" seats="${seats}" speed="1000"></${tag}>`, `${tag}.js`);
      await expect.poll(() => inPage(() => game.outcome)).not.toBeNull();
      expect(await inPage(() => game.record.moves)).toEqual(moves);
    });
  });

  test.each(PIECES)("%s is in its place in a screenshot", async (markup, leastRed) => {
    await open(LOW_DOWN + markup);
    await expect
      .poll(async () => redIn(Buffer.from(await driver.takeScreenshot(), "base64")))
      .toBeGreaterThan(leastRed);
  });

  test("a replay plays to its end, and its chart follows", async () => {
    const record = JSON.stringify({ version: 1, game: "tic-tac-toe", moves: ["a1", "a2", "b1", "b2", "c1"] });
    await open(
      `<game-replay autoplay speed="50" record='${record}'></game-replay><game-chart for="game"></game-chart>`,
    );
    const current = () =>
      document.querySelector("game-chart").shadowRoot.querySelector("[part~=current] b")?.textContent;
    await expect.poll(() => inPage(current)).toBe("won");
  });

  test("a game keeps its styles and plays on in a same-origin iframe", async () => {
    await open(`<war-game seed="7"></war-game><iframe></iframe>`);
    const seen = await inPage(async () => {
      const moved = game;
      frames[0].document.body.append(moved);
      for (const move of ["flip", "flip"]) {
        moved.play(move);
        await moved.updateComplete;
      }
      const cards = [...moved.shadowRoot.querySelectorAll("playing-card")];
      return [moved.record.moves.length, ...new Set(cards.map((card) => getComputedStyle(card).aspectRatio))];
    });
    expect(seen).toEqual([2, "5 / 7"]);
  });

  test("the gallery's link carries a game", async () => {
    await driver.get(`${site}#dice`);
    await inPage(() => document.querySelector("dice-game").play("roll"));
    await driver.findElement({ xpath: "//button[.='Link to this game']" }).click();
    const link = await driver.wait(() => inPage(() => document.querySelector(".link")?.value));
    await driver.get("about:blank");
    await driver.get(link);
    await expect
      .poll(() => inPage(() => document.querySelector("dice-game")?.record.moves))
      .toEqual(["roll"]);
  });

  // WebKitGTK's driver can't print.
  if (browser === "Firefox") {
    test("cards on a table are printed with their ranks", async () => {
      await open(`<poker-game seed="7" speed="100"></poker-game>`);
      await inPage(() => game.play("deal"));
      const input = Buffer.from(await driver.printPage(), "base64");
      expect(execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split(/\s+/)).toContain("K");
    });

    test.each(PIECES)("%s is in its place in print", async (markup, leastRed) => {
      await open(LOW_DOWN + markup);
      const input = Buffer.from(await driver.printPage(), "base64");
      expect(redIn(execFileSync("pdftoppm", ["-png", "-r", "96"], { input }))).toBeGreaterThan(leastRed);
    });
  }
});
