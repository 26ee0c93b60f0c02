import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../scripts/chromium.ts";

export const DIST = join(import.meta.dirname, "../dist");
export const SCRIPT = `<script src="parlour.js"></script>`;

/** Fixed deals that come to each kind of battle within a flip or three. */
export const DEALS = {
  doubleWar: `deal="9s 2c 3c 4c Kd 5c 6c 7c As 8d / 9h 2d 3d 4d Kh 5d 6d 7d Qh 8h" spoils="Ts Th"`,
  spy: `levels="advanced" deal="9s 3c JK 4c 5d 6c / 9h 3d 4d 7d Kh 6d"`,
  stalemate: `deal="JK 3c / JK 4c"`,
  botChooses: `pickup="choose" deal="2c 3c 4c / Ah Kh Qh"`,
};

let browser: Browser;
/** Where pages are written, beside the scripts. */
export let folder: string;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "parlour-"));
  for (const name of readdirSync(DIST).filter((name) => name.endsWith(".js")))
    cpSync(join(DIST, name), join(folder, name));
  writeFileSync(
    join(folder, "listen.js"),
    // Without the byte-order mark, a page in UTF-16 would read this script as UTF-16 too.
    `\uFEFFwindow.heard = [];
    for (const name of ["game-move", "game-over", "game-change", "game-error", "securitypolicyviolation"]) {
      document.addEventListener(name, ({ type, detail }) => heard.push({ type, ...detail }));
    }`,
  );
  browser = await launchChromium();
});

afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

interface Options extends BrowserContextOptions {
  head?: string;
  /** What follows the body. */
  scripts?: string;
  encoding?: BufferEncoding;
  /** Stops the page's timers, so that only `page.clock.runFor` moves them. */
  stillClock?: boolean;
}

/** Opens a plain HTML file. `game` in the page is its first game. */
export async function open(body: string, options: Options = {}) {
  const { head = `<meta charset="utf-8">`, scripts = SCRIPT, encoding = "utf8", ...rest } = options;
  const file = join(folder, "page.html");
  const html = `<!doctype html><html lang="en">${head}<title>Test</title><script src="listen.js"></script>
    <main><h1>Test</h1>${body.replace(/<[\w-]+-game\b/, `$& id="game"`)}</main>${scripts}`;
  writeFileSync(file, (encoding === "utf16le" ? "\uFEFF" : "") + html, encoding);
  return visit(file, rest);
}

/** Runs in the page. A game without a seed gets the same one in every run, and another after each reload. Tokens stay random. */
function drawSameSeeds() {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  // A window's name outlasts a reload, and needs no storage.
  const next = () => Number((window.name = String(((Number(window.name) || 2026) * 48_271) % 2_147_483_647)));
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array ? array.map(next) : getRandomValues(array);
}

/** Opens a file, or a page served from this computer. The test fails if the page throws, logs an error or reaches for the network. */
export async function visit(file: string, { stillClock, ...options }: Options = {}) {
  const page = await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage();
  page.setDefaultTimeout(60_000);
  await page.context().addInitScript(drawSameSeeds);
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });
  if (stillClock) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
  }
  await page.goto(file.startsWith("http:") ? file : pathToFileURL(file).href);
  return page;
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const textOf = (page: Page, part: string) => page.locator(`[part~=${part}]`).first().innerText();
export const read = (page: Page, property: string) => page.evaluate((name) => game[name], property);
export const movesOf = async (page: Page) => (await read(page, "record")).moves;

export function heard(page: Page, type: string) {
  return page.evaluate((wanted) => window.heard.filter(({ type }) => type === wanted), type);
}

/** Plays moves, and lets each be drawn. */
export function play(page: Page, ...moves: string[]) {
  return page.evaluate(async (moves) => {
    for (const move of moves) {
      if (!game.play(move)) throw new Error(`"${move}" was not played.`);
      await game.updateComplete;
    }
  }, moves);
}

/** Clicks something that downloads, and gives the file's name and text. */
export async function downloadFrom(locator: Locator) {
  const [download] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Clicks something that asks for a file, and gives it one. */
export async function uploadTo(locator: Locator, content: string | Buffer) {
  const [chooser] = await Promise.all([locator.page().waitForEvent("filechooser"), locator.click()]);
  const file = join(folder, "chosen.json");
  writeFileSync(file, content);
  await chooser.setFiles(file);
}

export async function violations(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  });
}

/** Flips, and lets each flip be drawn. It stops early at the end of the game. */
export function flip(page: Page, times = 1) {
  return page.evaluate(async (times) => {
    for (let left = times; left > 0 && !game.outcome; left--) {
      game.play("flip");
      await game.updateComplete;
    }
  }, times);
}
