// Makes the README's picture from the built script: pnpm --filter @parlour/web-components screenshot

import { join } from "node:path";
import { careful, playGame } from "@parlour/bots";
import { exploration, Session, war, type GameRecord } from "@parlour/core";
import { launchChromium } from "./chromium.ts";

const SCRIPT = join(import.meta.dirname, "../dist/parlour.js");
const PICTURE = join(import.meta.dirname, "../../../docs/images/parlour.png");
const PAGE = `
  <style>
    main { display: grid; grid-template: auto auto / 620px 330px 330px; gap: 14px; width: max-content }
    main { --parlour-font: Inter, "Liberation Sans", Arial }
    main > * { display: grid }
    war-game, game-chart { grid-row: span 2 }
    [readonly] { --parlour-color-scheme: dark }
    [readonly]::part(status), [readonly]::part(rules) { display: none }
    ::part(frame) { height: 100%; align-content: center }
    [readonly]::part(frame) { gap: 0 }
    ::part(table) { background: var(--felt); box-shadow: none }
  </style>
  <main>
    <war-game id="war"></war-game><game-chart for="war"></game-chart>
    <exploration-game readonly></exploration-game><dice-game readonly></dice-game>
  </main>`;

/** The first real game to come to a war round that is tied again, up to that round. */
function doubleWar(): GameRecord {
  for (let seed = 0; ; seed++) {
    const session = new Session(war, {
      names: ["Ada", "Bo"],
      seed: String(seed),
      options: { maxBattles: 30 },
    });
    for (; !session.outcome; session.play("flip")) {
      const { result, warRounds, laid } = session.view().battle;
      if (result === "war" && warRounds === 1 && laid[0]?.at(-1)?.card?.startsWith("K"))
        return session.record;
    }
  }
}

/** The careful bot's game, a few moves before its end. */
async function expedition(): Promise<GameRecord> {
  const { record } = await playGame(exploration, { seats: [careful], seed: "29" });
  return { ...record, seats: ["human"], moves: record.moves.slice(0, -3) };
}

const records = {
  "war-game": doubleWar(),
  "exploration-game": await expedition(),
  "dice-game": { version: 1, game: "dice", seed: "3", names: ["Ada", "Bo"], moves: ["roll", "roll", "roll"] },
};
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, reducedMotion: "reduce" });
  await page.setContent(PAGE);
  await page.addScriptTag({ path: SCRIPT });
  for (const [tag, record] of Object.entries(records)) {
    await page.locator(tag).evaluate((game, record) => void Object.assign(game, { record }), record);
  }
  await page.locator("main").screenshot({ path: PICTURE, omitBackground: true });
} finally {
  await browser.close();
}
