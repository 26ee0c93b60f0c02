// Makes the README's picture from the built script: pnpm --filter @parlour/web-components screenshot

import { join } from "node:path";
import { Session, war, type BattleView, type GameRecord, type GivenSetup, type War } from "@parlour/core";
import { launchChromium } from "./chromium.ts";

const SCRIPT = join(import.meta.dirname, "../dist/war-game.js");
const PICTURE = join(import.meta.dirname, "../../../docs/images/war.png");
const PAGE = `
  <style>
    main { display: flex; gap: 20px; width: max-content; --parlour-font: "Liberation Sans", Arial }
    war-game { display: grid; width: 720px }
    war-game + war-game { width: 350px; --parlour-color-scheme: dark }
    war-game::part(frame) { height: 100%; align-content: start }
  </style>
  <main><war-game></war-game><war-game></war-game></main>`;

/** The first real game to come to such a battle, up to that battle. */
function gameUpTo(setup: GivenSetup<War>, isWanted: (battle: BattleView) => boolean): GameRecord<War> {
  for (let seed = 0; ; seed++) {
    const session = new Session(war, { ...setup, seed: String(seed) });
    for (; !session.outcome; session.play("flip")) {
      if (isWanted(session.view().battle)) return session.record;
    }
  }
}

const records = [
  gameUpTo(
    { names: ["Ada", "Bo"] },
    ({ result, warRounds, laid }) =>
      result === "war" && warRounds === 1 && laid.every((cards) => cards.at(-1)?.card?.startsWith("K")),
  ),
  gameUpTo(
    { names: ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"], options: { players: 6, levels: "advanced" } },
    ({ result }) => result === "spy",
  ),
];

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  await page.setContent(PAGE);
  await page.addScriptTag({ path: SCRIPT });
  for (const [index, record] of records.entries()) {
    await page
      .locator("war-game")
      .nth(index)
      .evaluate((game, record) => void Object.assign(game, { record }), record);
  }
  await page.locator("main").screenshot({ path: PICTURE, omitBackground: true });
} finally {
  await browser.close();
}
