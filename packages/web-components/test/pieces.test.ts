import { describe, expect, test } from "vitest";
import { heard, open } from "./browser.ts";

describe("<playing-card>", () => {
  test("draws as many pips as its value, and names itself", async () => {
    const values = [2, 3, 4, 5, 6, 7, 8, 9, 10];
    const page = await open(values.map((value) => `<playing-card card="${value}h"></playing-card>`).join(""));
    for (const value of values) {
      const card = page.getByRole("img", { name: `${value} of hearts` });
      expect(await card.locator(".centre path").count()).toBe(value);
    }
  });

  test("explains a bad card", async () => {
    const page = await open(`<playing-card card="1x"></playing-card>`);
    expect(await page.getByRole("alert").innerText()).toContain(`card: "1x" is not a card`);
    expect(await heard(page, "game-error")).toHaveLength(1);
  });
});

describe("<game-die>", () => {
  test("shows its value in pips, with the rest of a real die behind it", async () => {
    const values = [1, 2, 3, 4, 5, 6];
    const page = await open(values.map((value) => `<game-die value="${value}"></game-die>`).join(""));
    for (const value of values) {
      const sides = page.getByRole("img", { name: `die showing ${value}` }).locator("svg");
      const pips = await sides.evaluateAll((sides) => sides.map((side) => side.childElementCount));
      expect(pips.slice(0, 2)).toEqual([value, 7 - value]);
      expect(pips.toSorted()).toEqual(values);
    }
  });

  test("has no pips without a value, and explains a bad one", async () => {
    const page = await open(`<game-die></game-die><game-die value="7"></game-die>`);
    expect(await page.getByRole("img", { name: "unrolled die" }).locator("circle").count()).toBe(0);
    expect(await page.getByRole("alert").innerText()).toBe(`value: "7" is not a whole number from 1 to 6.`);
    expect(await heard(page, "game-error")).toHaveLength(1);
  });
});
