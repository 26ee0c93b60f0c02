import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { botsFor } from "@parlour/bots";
import { games, Random, Session } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { onePage } from "../scripts/one-page.ts";
import { DIST, folder, visit } from "./browser.ts";
import { misfitsOf } from "./misfits.ts";

const SIZES = [
  [1280, 800],
  [1366, 657],
  [390, 720],
  [320, 568],
  [667, 375],
];

/** The first is as long as a name may be. */
const NAMES = [
  "Marie-Antoinette de Montmorency-Beaumont",
  "Wolfgang Amadeus Mozart",
  ...Array.from({ length: 8 }, (_, index) => `Bartholomew Cubbins ${index + 3}`),
];

/** Each game is played with its defaults, and then with these. */
const CROWDED = {
  war: [
    { players: 4, levels: "advanced", pickup: "choose", maxBattles: 60 },
    { players: 8, levels: "intermediate", until: "last-standing", maxBattles: 40 },
  ],
  dice: [{ counter: 100 }],
  exploration: [{ rows: 26, columns: 26 }],
  "high-card": [{ cards: 5, rounds: 5 }],
  holdem: [
    { stacks: 999_999_999, blinds: [2_500_000, 5_000_000], hands: 4, doubleEvery: 2 },
    { stacks: [1_125_600, 2_000_000, 553_500, 80_000, 140_000, 600_000], blinds: [1000, 2000], hands: 4 },
    { players: 10, stacks: 2_500_000, blinds: [25_000, 50_000], hands: 3, rebuys: 1 },
  ],
};

/** A seeded game, as the records of a few of its moments: spread through it, and those that have most to tell. */
function momentsOf(game, options) {
  const random = Random.seeded(game.id);
  const seatCount = game.rules.seats(game.rules.options.resolve(options));
  const seats = ["human", ...Array(seatCount - 1).fill(botsFor(game).at(-1).name)];
  const session = new Session(game, { options, seats, names: NAMES.slice(0, seatCount), seed: "fit" });
  const told = [0];
  const ownTurns = [];
  while (!session.outcome) {
    if (session.toMove === 0) ownTurns.push(session.moveCount);
    told.push(session.play(random.pick(session.moves)).sentences.join().length);
  }
  const { record } = session;
  const spread = (counts) =>
    [0, 0.25, 0.5, 0.75, 1].flatMap((share) => counts[Math.round(share * (counts.length - 1))] ?? []);
  const wordiest = [...told.keys()].sort((one, other) => told[other] - told[one]).slice(0, 3);
  const counts = new Set([1, ...spread([...told.keys()]), ...spread(ownTurns), ...wordiest]);
  return [...counts].map((count) => ({ ...record, moves: record.moves.slice(0, count) }));
}

/** The page that the build makes for one game, with every game and French in it. */
async function openPage() {
  const file = join(folder, "fit.html");
  const scripts = `<script src="parlour.js"></script><script src="parlour-fr.js"></script>`;
  writeFileSync(file, onePage("Fit", scripts, `window.misfitsOf = ${misfitsOf}`));
  return visit(file);
}

/** Each misfit, with the first moment that has it. Bots are too slow here to move. */
function sweep(page, moments, style = "") {
  return page.evaluate(
    async ([moments, style]) => {
      const game = document.createElement(`${moments[0].game}-game`);
      document.querySelector("main").replaceChildren(Object.assign(game, { setup: true, speed: 0.01 }));
      const sheet = new CSSStyleSheet();
      // Only what takes the pointer is found at a point.
      sheet.replaceSync(`* { pointer-events: auto !important } ${style}`);
      game.shadowRoot.adoptedStyleSheets.push(sheet);
      const found = new Map();
      for (const record of moments) {
        game.record = record;
        for (const lang of ["en", "fr"]) {
          game.lang = lang;
          game.requestUpdate();
          await game.updateComplete;
          if (game.record.moves.length !== record.moves.length) throw new Error("The record wasn't loaded.");
          for (const misfit of window.misfitsOf(game))
            if (!found.has(misfit)) found.set(misfit, `${misfit} (${lang}, move ${record.moves.length})`);
        }
      }
      return [...found.values()];
    },
    [moments, style],
  );
}

test.each(games.map((game) => [game.id, game]))(
  "%s fits every screen, in English and French, with long names and large amounts",
  async (id, game) => {
    const page = await openPage();
    const tables = [{}, ...(CROWDED[id] ?? [])].map((options) => momentsOf(game, options));
    const found = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const [table, moments] of tables.entries())
        for (const misfit of await sweep(page, moments))
          found.push(`${width}×${height}, table ${table}: ${misfit}`);
    }
    expect(found).toEqual([]);
  },
  300_000,
);

test("every game opens in the gallery with its buttons and its message on the screen", async () => {
  const page = await visit(join(DIST, "gallery/index.html"));
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const { id } of games) {
      await page.evaluate((id) => void (location.hash = id), id);
      for (const misfit of await page.locator(`${id}-game:has([part=status])`).evaluate(misfitsOf))
        found.push(`${width}×${height}, ${id}: ${misfit}`);
    }
  }
  expect(found).toEqual([]);
});

describe("the sweep finds", () => {
  test.each([
    ["[part=stack] { width: 2em; overflow: hidden }", "stack doesn't fit in stack"],
    ["[part=stack] { font-size: 5px !important }", "stack is too small to read"],
    [".sweep { inset: 0; background: red }", "chips is covered by sweep"],
    ["[part=stakes] { margin-top: -1.4em }", "stakes runs into chips"],
    ["[part=setup] input { min-width: 0; width: 1em }", "setup has a field that is too narrow"],
    [
      ".own .plate { position: absolute; inset: -2em; grid-area: auto; align-content: end }",
      "card is covered by plate rich",
    ],
    [".own .deed { left: -3em }", "chips lies on a card"],
    ["[part=table] { margin-top: 60vh }", "table is off the screen"],
    [".controls { margin-top: 60vh }", "button fold is off the screen"],
    ["[part=status] { margin-top: 60vh }", "status is off the screen"],
  ])("%s", async (style, misfit) => {
    const holdem = games.find(({ id }) => id === "holdem");
    const found = await sweep(await openPage(), momentsOf(holdem, CROWDED.holdem[0]), style);
    expect(found.map((each) => each.replace(/ \(.*/, ""))).toContain(misfit);
  });
});
