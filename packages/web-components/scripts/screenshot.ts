// Makes the manual's pictures from the built scripts: pnpm --filter @parlour/web-components screenshot

import { join } from "node:path";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "./chromium.ts";
import { connectFourOpening, heartsAfter, river } from "./screenshot-games.ts";

const ROOT = join(import.meta.dirname, "../../..");
const SCRIPTS = ["parlour.js", "parlour-fr.js"].map((name) => join(import.meta.dirname, "../dist", name));

const STYLE = `
  <style>
    main { display: grid; gap: 14px; width: max-content; --parlour-font: Inter, "Liberation Sans", Arial }
    main > * { display: grid }
    .dark { --parlour-color-scheme: dark }
    ::part(frame) { height: 100%; align-content: center }
    ::part(table) { background: var(--felt); box-shadow: none }
    ::part(rules), ::part(files) { display: none }
  </style>`;

/** Opens a page, and gives each element the record that is listed under its id. */
async function open(browser: Browser, html: string, records: Record<string, object>): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1500, height: 800 }, reducedMotion: "reduce" });
  await page.setContent(STYLE + html);
  for (const path of SCRIPTS) await page.addScriptTag({ path });
  for (const [id, record] of Object.entries(records))
    await page.locator(`#${id}`).evaluate((game, record) => void Object.assign(game, { record }), record);
  return page;
}

async function save(page: Page, name: string): Promise<void> {
  await page.locator("main").screenshot({ path: join(ROOT, "docs/images", name), omitBackground: true });
}

async function drawReadme(browser: Browser): Promise<void> {
  const html = `
    <style>::part(actions) { display: none }</style>
    <main style="grid-template-columns: 570px 480px 385px">
      <holdem-game id="holdem"></holdem-game>
      <hearts-game id="hearts" class="dark"></hearts-game>
      <game-chart for="hearts"></game-chart>
    </main>`;
  const records = { holdem: await river(), hearts: await heartsAfter(24) };
  await save(await open(browser, html, records), "parlour.png");
}

async function drawLayouts(browser: Browser): Promise<void> {
  const html = `
    <main style="grid-template-columns: 620px 370px 350px">
      <hearts-game id="desktop"></hearts-game>
      <hearts-game id="phone" class="dark" lang="fr"></hearts-game>
      <connect-four-game id="grid"></connect-four-game>
    </main>`;
  const records = { desktop: await heartsAfter(16), phone: await heartsAfter(1), grid: connectFourOpening };
  const page = await open(browser, html, records);
  const entryPoints = [join(ROOT, "examples/connect-four-game.ts")];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  for (const { text } of outputFiles) await page.addScriptTag({ content: text });
  for (const card of ["As", "Ks", "Ac"]) await page.locator(`#phone [card="${card}"]`).dispatchEvent("click");
  await save(page, "layouts.png");
}

const browser = await launchChromium();
try {
  await drawReadme(browser);
  await drawLayouts(browser);
} finally {
  await browser.close();
}
