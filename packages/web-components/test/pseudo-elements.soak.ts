import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { games, Random } from "@parlour/core";
import { beforeAll, describe, expect, test } from "vitest";
import { folder, open, read } from "./browser.ts";
import { overflowing, pseudoScript, textsIn, untranslated } from "./pseudo-language.ts";

beforeAll(async () => writeFileSync(join(folder, "pseudo.js"), await pseudoScript()));

describe("in a pseudo-language, at 320 px", () => {
  const TABLES = {
    dice: [`counter="2"`],
    "tic-tac-toe": [`occupied="forfeit" seats="human,human"`, ``],
    war: [`players="4" levels="advanced" pickup="choose" max-battles="25" seats="human,human,human,human"`],
    exploration: [`map=". #2 o1 >a3 / . * . . / . . . ." stones="9"`],
    "high-card": [`cards="5"`],
    poker: [``],
    holdem: [`hands="2" stacks="3,6,12" seats="human,human,human"`],
    hearts: [`hands="1" passing="never"`],
  };
  const inPseudo = (body, script) =>
    open(`<div lang="qps">${body}</div>`, {
      scripts: `<script src="${script}.js"></script><script src="pseudo.js"></script>`,
      viewport: { width: 320, height: 720 },
    });

  /** Gathers what is wrong with the page, each time that it is called. */
  function inspector(page) {
    const faults = new Set();
    const inspect = async () => {
      for (const text of untranslated(await textsIn(page, "[lang=qps]")))
        faults.add(`not translated: ${text}`);
      for (const text of await overflowing(page)) faults.add(`too wide: ${text}`);
    };
    return { faults, inspect };
  }

  /** Presses one of the things that a person could, and says whether there was any. */
  const pressAny = (page, selector, draw) =>
    page.evaluate(
      async ([selector, draw]) => {
        const targets = game.shadowRoot.querySelectorAll(selector);
        targets[Math.floor(draw * targets.length)]?.click();
        await new Promise((resolve) => setTimeout(resolve));
        return targets.length > 0;
      },
      [selector, draw],
    );

  test.each(games.flatMap(({ id }) => TABLES[id].map((attributes) => [`${id}-game`, attributes])))(
    "<%s %s> is played, and replayed, with every word from the catalogue",
    async (tag, attributes) => {
      const page = await inPseudo(
        `<${tag} ${attributes} seed="22" speed="100" setup storage-key="k"></${tag}>`,
        tag,
      );
      const { faults, inspect } = inspector(page);
      const random = Random.seeded(tag);
      await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      for (let step = 0; step < 80 && !(await read(page, "outcome")); step++) {
        await inspect();
        if (await pressAny(page, "[part~=hint], [part~=lift]", 0)) await inspect();
        // Among them are squares that are taken or out of reach, and buttons that are off.
        await pressAny(
          page,
          "[part~=move]:not([part~=throw]), [role=gridcell], button[part=piece][aria-disabled=false]",
          random.float(),
        );
      }
      if (await pressAny(page, "[part~=resign][aria-disabled=false]", 0)) await inspect();
      await pressAny(page, "[part~=answer]", 0);
      await inspect();
      const records = await read(page, "records");
      expect(await read(page, "outcome")).not.toBeNull();
      for (const part of ["move", "restart", "undo"]) {
        await pressAny(page, `[part~=${part}]`, 0);
        await inspect();
      }
      expect([...faults]).toEqual([]);

      const replay = await inPseudo(`<game-replay review></game-replay>`, "parlour");
      const watched = inspector(replay);
      await watched.inspect();
      await replay
        .locator("game-replay")
        .evaluate((element, all) => (element.record = [...all, ...all]), records);
      for (const position of [0, 2, 1000]) {
        await replay.locator("game-replay").evaluate((element, at) => (element.position = at), position);
        await watched.inspect();
      }
      expect([...watched.faults]).toEqual([]);
    },
  );

  test("the check finds English, in a label too, and a word that doesn't fit", async () => {
    const page = await inPseudo(`<war-game></war-game>`, "war-game");
    await page.evaluate(async () => {
      parlourLanguages.add({
        lang: "qps",
        cards: { faceDown: "face down" },
        frame: { undo: "ш".repeat(60) },
      });
      await game.updateComplete;
    });
    expect(untranslated(await textsIn(page, "[lang=qps]"))).toEqual(["face down"]);
    expect(await overflowing(page)).toContain("the page");
  });
});
