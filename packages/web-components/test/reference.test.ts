import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST, open } from "./browser.ts";

const SOURCE = join(import.meta.dirname, "../src");
const MANUAL = readFileSync(join(import.meta.dirname, "../../../docs/embedding.md"), "utf8");
const { modules } = JSON.parse(readFileSync(join(DIST, "custom-elements.json"), "utf8"));
const elements = modules.flatMap(({ declarations }) => declarations);

const namesOf = (kind) =>
  [...new Set(elements.flatMap((element) => element[kind].map(({ name }) => name)))].sort();
// The online script is in no element's manifest, and has its own page.
const source = readdirSync(SOURCE, { recursive: true })
  .filter((path) => path.endsWith(".ts") && !path.startsWith("online"))
  .map((path) => readFileSync(join(SOURCE, path), "utf8"))
  .join("");

test("the manifest has the attributes that each element observes, and only members that it has", async () => {
  const page = await open("");
  for (const { tagName, attributes, members } of elements) {
    const { observed, missing } = await page.evaluate(
      ([tag, members]) => ({
        observed: customElements.get(tag).observedAttributes,
        missing: members.filter(({ name }) => !(name in document.createElement(tag))),
      }),
      [tagName, members],
    );
    expect(observed.sort()).toEqual(attributes.map(({ name }) => name).sort());
    expect(missing).toEqual([]);
  }
});

test("the manifest's modules export its classes", async () => {
  for (const { path, declarations } of modules) {
    expect(Object.keys(await import(join(DIST, "..", path)))).toEqual([declarations[0].name]);
  }
});

test("the manifest has every custom property that the styles read, and every part that is written out", () => {
  expect([...new Set(source.match(/--parlour-[a-z-]+/g))].sort()).toEqual(namesOf("cssProperties"));
  const written = Array.from(source.matchAll(/\spart="([a-z -]+)/g), ([, names]) =>
    names.trim().split(" "),
  ).flat();
  // Only a game that draws no board has a picture, and no built-in game is one.
  expect(written.filter((name) => !namesOf("cssParts").includes(name))).toEqual(["picture"]);
});

test("the manual names every tag, event, part and custom property", () => {
  const names = [
    ...elements.map(({ tagName }) => `<${tagName}>`),
    ...namesOf("events"),
    ...namesOf("cssParts"),
    ...namesOf("cssProperties").map((name) => name.replace("--parlour-", "")),
  ];
  expect(names.filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
});

test.each(Array.from(MANUAL.matchAll(/```html\n(.*?)```/gs), ([, sample]) => sample))(
  "the manual's HTML sample %# shows a table and no alert",
  async (sample) => {
    const page = await open(sample, { scripts: "" });
    expect(await page.locator("[part=table]").count()).toBe(1);
    expect(await page.getByRole("alert").count()).toBe(0);
  },
);
