import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, parlour, wordsOf } from "../command.ts";

const catalogue = (name, source) => `./${file(name, `export default ${source};`)}`;

/** Connect Four, changed by `edit`. */
function ownGame(name, edit) {
  const source = readFileSync(new URL("../../../../examples/connect-four.ts", import.meta.url), "utf8");
  expect(edit(source)).not.toBe(source);
  return `./${file(name, edit(source))}`;
}

test.each([
  ["en", /Encore\? y n/, "Round 1"],
  ["fr-CA", /Encore\? o n/, "Manche 1"],
  ["de", /Encore\? y n/, "Round 1"],
])("one phrase in %s lies over the built-in language", (lang, changed, kept) => {
  const path = catalogue(
    `${lang}.mjs`,
    `{ lang: "${lang}", prompts: { playAgain: (yes, no) => "Encore? " + yes + " " + no } }`,
  );
  const { stdout } = parlour(`play dice --counter 1 --seed 1 --lang ${path}`, ["all"]);
  expect(stdout).toMatch(changed);
  expect(stdout).toContain(kept);
});

test("the manual's new language has its words and moves taken, with their initials", () => {
  const path = join(import.meta.dirname, "../../../../examples/german.ts");
  const call = [...wordsOf("play dice --counter 1 --seed 1 --lang"), path];
  const { stdout } = parlour(call, ["hilfe", "wurfeln", "j", "q"]);
  expect(stdout).toMatch(/^Würfel[^]*to würfeln[^]*Hilfe +Shows[^]*Noch einmal\? \(j\/n\) j\n\nWürfel/);
});

test("a game from outside takes no French by its id, but takes its author's", () => {
  const game = ownGame("namesake.ts", (source) => source.replace('"connect-four"', '"tic-tac-toe"'));
  const { stdout } = parlour(`play ${game} 2 --lang fr --seed 1`, ["99", "1", "aide", "q"]);
  expect(stdout).toMatch(/^Connect Four \(graine[^]*Joueur 1[^]*number of a column[^]*Quitte le jeu/);
  expect(stdout).not.toMatch(/Morpion|case/);

  const path = catalogue("four.mjs", `{ lang: "fr", "tic-tac-toe": { title: "Puissance 4" } }`);
  const rules = parlour(`rules ${game} --lang ${path}`).stdout;
  expect(rules).toMatch(/^Puissance 4[^]*Coups/);
  expect(rules).not.toContain("case");
});

test("a game that has an option called lang keeps the flag", () => {
  const game = catalogue(
    "polyglot.js",
    `{ ...dice, rules: { ...dice.rules, options: defineOptions({ lang: textOption({ about: "Any.", longest: 2 }) }) } };
    import { defineOptions, dice, textOption } from "@parlour/core"`,
  );
  expect(parlour(`play ${game} 0 --lang xyz`).stderr).toContain("is not text of 1 to 2 characters");
});

test.each([
  ["3", /not a catalogue of phrases. A catalogue's lang is a tag/],
  ['{ lang: "de", war: "Krieg" }', /not a catalogue of phrases. "war" is an object of phrases/],
  ["{", /doesn't load/],
])("a module that exports %s is refused", (source, cause) => {
  const { status, stderr } = parlour(`list --lang ${catalogue("bad.mjs", source)}`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^\.\/bad\.mjs/);
  expect(stderr).toMatch(cause);
});

test("a misspelt book or phrase is named on standard error, and the rest is used", () => {
  const path = file(
    "slips.mjs",
    `export default { lang: "en", joinning: { toWatch: "Look" }, dice: { titel: "Bones", summary: () => "Rattle them." } };`,
  );
  const { stdout, stderr } = parlour(`list --lang ./${path}`);
  expect(stdout).toContain("Rattle them.");
  expect(stderr.trim().split("\n")).toEqual([
    'Phrases for "en": There is no book "joinning". Did you mean "joining"?',
    'Phrases for "en": "dice" has no phrase "titel". Did you mean "title"?',
  ]);
});
