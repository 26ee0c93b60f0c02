import { replay, war } from "@parlour/core";
import { expect, test } from "vitest";
import { button, DEALS, flip, open, read, violations } from "./browser.ts";

test.each(["light", "dark"])("axe finds nothing at the start, middle or end, in %s", async (colorScheme) => {
  const page = await open(
    `<war-game pickup="choose" ${DEALS.doubleWar} max-battles="1"></war-game>
    <war-game players="8" levels="advanced"></war-game> <war-game players="99"></war-game>`,
    { colorScheme },
  );
  expect(await violations(page)).toEqual([]);
  await flip(page, 2);
  expect(await violations(page)).toEqual([]);
  await flip(page);
  expect(await violations(page)).toEqual([]);

  await button(page, "High first").click();
  await page.getByText("Rules", { exact: true }).first().click();
  expect(await read(page, "outcome")).not.toBeNull();
  expect(await violations(page)).toEqual([]);
});

test("the live region is silent at first, then tells the session's sentences", async () => {
  const page = await open(`<war-game seed="7"></war-game>`);
  expect(await page.getByRole("status").textContent()).toBe("");
  await flip(page);
  const { lastMove } = replay(war, await read(page, "record"));
  expect(await page.getByRole("status").textContent()).toBe(lastMove.sentences.join(" "));
});

test("a game that plays itself says little, but tells how it ended", async () => {
  const page = await open(`<war-game autoplay speed="10" seed="7" max-battles="60"></war-game>`, {
    stillClock: true,
  });
  await page.getByRole("status").evaluate((region) => {
    window.said = [];
    const listener = new MutationObserver(() => said.push(region.textContent));
    listener.observe(region, { subtree: true, childList: true, characterData: true });
  });
  await page.clock.runFor(60_000);

  const said = await page.evaluate(() => window.said);
  expect(said.length).toBeLessThanOrEqual(4);
  expect(said.at(-1)).toContain(replay(war, await read(page, "record")).verdict);
});

test("a game that plays itself never takes the focus", async () => {
  const page = await open(
    `<input autofocus><war-game autoplay pickup="choose" deal="Ah Kh / 2c 3c"></war-game>`,
    {
      stillClock: true,
    },
  );
  await page.locator("input").focus();
  await page.clock.runFor(10_000);
  expect(await button(page, "High first").isVisible()).toBe(true);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("input");
});
