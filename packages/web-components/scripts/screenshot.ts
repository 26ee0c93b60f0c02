// Makes the README's picture from the built script: pnpm --filter @parlour/web-components screenshot

import { join } from "node:path";
import { careful, playGame, shark } from "@parlour/bots";
import { exploration, holdem, Session, war, type GameRecord } from "@parlour/core";
import { launchChromium } from "./chromium.ts";

const SCRIPTS = ["parlour.js", "parlour-fr.js"].map((name) => join(import.meta.dirname, "../dist", name));
const PICTURE = join(import.meta.dirname, "../../../docs/images/parlour.png");
const PAGE = `
  <style>
    main { display: grid; grid-template: auto auto / 640px 330px 330px; gap: 14px; width: max-content }
    main { --parlour-font: Inter, "Liberation Sans", Arial }
    main > * { display: grid }
    holdem-game, game-chart { grid-row: span 2 }
    [readonly] { --parlour-color-scheme: dark }
    [readonly]::part(status), [readonly]::part(rules) { display: none }
    ::part(frame) { height: 100%; align-content: center }
    [readonly]::part(frame) { gap: 0 }
    ::part(table) { background: var(--felt); box-shadow: none }
  </style>
  <main>
    <holdem-game></holdem-game><war-game id="war" readonly></war-game><game-chart for="war"></game-chart>
    <exploration-game lang="fr" readonly></exploration-game>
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

/** The first hand between six sharks in which three see the river, up to the first seat's decision there. */
async function river(): Promise<GameRecord> {
  for (let seed = 0; ; seed++) {
    const seats = Array.from({ length: 6 }, () => shark);
    const { record } = await playGame(holdem, {
      seats,
      seed: String(seed),
      options: { players: 6, hands: 1 },
    });
    const names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
    const options = { ...record.options, hands: 20 };
    const session = new Session(holdem, {
      options,
      seed: record.seed,
      names,
      seats: record.seats.with(0, "human"),
    });
    for (const move of record.moves) {
      const { street, toMove, toCall, inHand } = session.view(0);
      if (street === "river" && toMove === 0 && toCall > 0 && inHand.filter(Boolean).length > 2)
        return session.record;
      session.play(move);
    }
  }
}

const records = {
  "holdem-game": await river(),
  "war-game": doubleWar(),
  "exploration-game": await expedition(),
};
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, reducedMotion: "reduce" });
  await page.setContent(PAGE);
  for (const path of SCRIPTS) await page.addScriptTag({ path });
  for (const [tag, record] of Object.entries(records)) {
    await page.locator(tag).evaluate((game, record) => void Object.assign(game, { record }), record);
  }
  await page.locator("main").screenshot({ path: PICTURE, omitBackground: true });
} finally {
  await browser.close();
}
