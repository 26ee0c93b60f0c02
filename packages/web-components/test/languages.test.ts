import { readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { button, DIST, heard, open, play, read, textOf, violations } from "./browser.ts";
import { textsIn } from "./pseudo-language.ts";

const scriptsOf = (...names) => names.map((name) => `<script src="${name}.js"></script>`).join("");
const FRENCH = { scripts: scriptsOf("parlour", "parlour-fr") };
const plain = (text) => text.replace(/\s/g, " ");

describe("an element", () => {
  test("follows the nearest lang, and takes an unknown one for English", async () => {
    const page = await open(
      `<div lang="fr-CA"><dice-game></dice-game><dice-game lang="en"></dice-game><p lang="tlh"><dice-game></dice-game></p></div>`,
      FRENCH,
    );
    expect(await page.locator("[part~=move]").allInnerTexts()).toEqual(["Lancer", "Roll", "Roll"]);
    const spokenAs = await page.locator(".reset").evaluateAll((all) => all.map(({ lang }) => lang));
    expect(spokenAs).toEqual(["fr", "en", "en"]);
  });

  test("is English until French is loaded, whichever script comes first", async () => {
    const page = await open(`<war-game lang="fr" deal="Qs / Kh"></war-game>`, {
      scripts: scriptsOf("war-game"),
    });
    await play(page, "flip");
    expect(await textOf(page, "status")).toContain("wins the game");
    await page.addScriptTag({ url: "parlour-fr.js" });
    expect(await textOf(page, "status")).toContain("Ordinateur l’emporte avec le roi de cœur.");
    expect(await page.getByRole("img", { name: "dame de pique" }).locator("text").first().textContent()).toBe(
      "D",
    );

    const other = await open(`<war-game lang="fr"></war-game>`, {
      scripts: scriptsOf("parlour-fr", "war-game", "parlour-fr"),
    });
    expect(await textOf(other, "move")).toBe("Retourner");
  });

  test("redraws when the lang changes, hint and refusal too, and keeps its game and its record", async () => {
    const page = await open(`<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`, FRENCH);
    await play(page, "a1", "b2", "a2");
    await button(page, "Hint").click();
    await page.getByRole("gridcell", { name: "a1" }).click();
    const record = await read(page, "record");

    await page.evaluate(() => (document.documentElement.lang = "fr"));
    expect(plain(await textOf(page, "status"))).toContain(
      "Conseil : a3. Ce coup bloque la colonne de gauche. Joueur 2, quelle case ?",
    );
    expect(await textOf(page, "error")).toBe("La case a1 est déjà prise.");
    expect(await read(page, "record")).toEqual(record);
    expect(record.names).toEqual(["Player 1", "Player 2"]);
    expect(await violations(page)).toEqual([]);
  });

  test("follows a lang through shadow roots, and when it is moved", async () => {
    const page = await open(`<dice-game></dice-game><div id="host"></div>`, FRENCH);
    await page.evaluate(() => {
      window.moved = game;
      host.attachShadow({ mode: "open" }).innerHTML = `<p lang="fr"></p>`;
      host.shadowRoot.firstChild.append(moved);
    });
    expect(await textOf(page, "move")).toBe("Lancer");
    await page.evaluate(() => host.shadowRoot.firstChild.removeAttribute("lang"));
    expect(await textOf(page, "move")).toBe("Roll");
  });

  test("fires sentences in its language, and moves and codes that never change", async () => {
    const page = await open(`<war-game lang="fr" deal="As 2s / Kh 3h"></war-game>`, FRENCH);
    await play(page, "flip");
    await page.evaluate(() => game.play("collect high"));
    const [{ move, sentences }] = await heard(page, "game-move");
    expect([move, plain(sentences[0])]).toEqual([
      "flip",
      "Pli 1 : Joueur retourne l’as de pique et Ordinateur le roi de cœur.",
    ]);
    expect(await heard(page, "game-error")).toEqual([
      { type: "game-error", code: "illegal-move", message: "Ce coup n’est pas possible pour l’instant." },
    ]);
  });
});

const scriptOf = (name) => readFileSync(join(DIST, `${name}.js`), "utf8");

test("the French that belongs to no game is loaded only on demand", () => {
  expect(scriptOf("parlour-fr")).toContain("Nouvelle partie");
  for (const name of [
    "parlour",
    "parlour-online",
    "parlour-languages",
    "pages/lobby",
    "pages/table",
    "gallery/gallery",
  ])
    expect(scriptOf(name).includes("Nouvelle partie"), name).toBe(false);
});

test("a game's script holds that game alone, and the French and online scripts hold none", () => {
  const gamesIn = (name) =>
    games.filter(({ words }) => scriptOf(name).includes(words.summary)).map(({ id }) => id);
  for (const { id } of games) expect(gamesIn(`${id}-game`)).toEqual([id]);
  expect([gamesIn("parlour-fr"), gamesIn("parlour-online")]).toEqual([[], []]);
});

test("a catalogue without a lang is refused, with the cause", async () => {
  const page = await open("", { scripts: scriptsOf("parlour-languages") });
  await expect(page.evaluate(() => parlourLanguages.add({ frame: {} }))).rejects.toThrow(
    `A catalogue's lang is a tag such as "fr", not undefined.`,
  );
});

const MANUAL = readFileSync(join(import.meta.dirname, "../../../docs/languages.md"), "utf8");

test.each(
  Array.from(MANUAL.matchAll(/```html\n(.*?)<!-- Shows: (.*?) -->/gs), ([, sample, shown]) => [
    shown,
    sample,
  ]),
)("the manual's sample shows %s", async (shown, sample) => {
  const page = await open(sample, { scripts: "" });
  const texts = (await textsIn(page, "#game")).map((text) => text.trim());
  expect(texts).toEqual(expect.arrayContaining(shown.split(", ")));
});

test("a label may be a function, and what is misspelt is named once, whichever script comes first", async () => {
  const page = await open(`<war-game setup></war-game>`, {
    scripts: `<script src="parlour-languages.js"></script>
      <script>
        window.warnings = [];
        console.warn = (text) => warnings.push(text);
        parlourLanguages.add({
          lang: "en",
          warBoard: { flip: () => "Slap", flipp: "Slap" },
          war: { options: { until: { label: () => "Stop" } } },
          frames: { undo: "Oops" },
          diceBoard: { title: "Bones" },
        });
      </script>
      <script src="war-game.js"></script>`,
  });
  expect([await page.locator("[part~=move]").innerText(), await page.getByLabel("Stop").count()]).toEqual([
    "Slap",
    1,
  ]);
  expect(await page.evaluate(() => window.warnings)).toEqual([
    `Parlour's phrases for "en": "warBoard" has no phrase "flipp". Did you mean "flip"?`,
    `Parlour's phrases for "en": There is no book "frames". Did you mean "frame"?`,
  ]);
});
