import { games } from "@parlour/core";
import { beforeAll, describe, expect, test } from "vitest";
import { KUHN_POKER, serve } from "../../cli/test/online/server-process.ts";
import { button, open, uploadTo, violations, visit } from "./browser.ts";
import { overflowing, pseudoScript, textsIn, untranslated } from "./pseudo-language.ts";
import { choose, FRENCH, langOf, servedGallery, sit, visitLoosely } from "./sites.ts";

const NARROW = { ...FRENCH, viewport: { width: 320, height: 640 } };
/** The product's name and each language's, addresses and commands. */
const IN_ANY_LANGUAGE = /^(Parlour|English|Français|parlour\.js|parlour join|http:\S+)$/;
const ENGLISH = /\b(the|is|it|to|of|and|with|your?|for|game|seat|player|computer|none|shuffled)\b/i;

let pseudo;
beforeAll(async () => {
  pseudo = await pseudoScript("pseudo-sites.ts");
});

async function setLang(page, lang) {
  await page.evaluate((lang) => (document.documentElement.lang = lang), lang);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/**
 * Reads a French page as it stands, and again in the pseudo-language. Gives whatever is in English, has skipped the
 * catalogue or doesn't fit. What is under `exempt` is code, or is English by design.
 */
async function faultsOf(page, exempt = []) {
  async function texts(exempt) {
    const all = [...(await textsIn(page, "body")), await page.title()].map((text) => text.trim());
    for (const selector of exempt) {
      for (let index = await page.locator(selector).count(); index-- > 0;) {
        for (const text of await textsIn(page, `${selector} >> nth=${index}`)) {
          if (all.includes(text.trim())) all.splice(all.indexOf(text.trim()), 1);
        }
      }
    }
    return all.filter((text) => !IN_ANY_LANGUAGE.test(text));
  }
  expect(await langOf(page)).toBe("fr");
  const faults = [
    ...(await texts(exempt)).filter((text) => ENGLISH.test(text)),
    ...(await overflowing(page)),
  ];
  await page.evaluate(pseudo);
  await setLang(page, "qps");
  // What a screen reader has already been told isn't told again.
  faults.push(...untranslated(await texts([...exempt, ".spoken"])), ...(await overflowing(page)));
  await setLang(page, "fr");
  return faults;
}

async function expectTranslated(page, text) {
  await page.getByText(text).first().waitFor();
  expect(await faultsOf(page), text).toEqual([]);
}

describe("the server's pages", () => {
  test("every word of the lobby is translated, and fits", async () => {
    const server = await serve();
    const table = await server.open({ game: "holdem", seats: ["human", "random"] });
    const page = await sit(await visitLoosely(server.linkTo(table), NARROW), "Юля");
    await page.goto(server.origin);
    await page.getByText("Юля et Ordinateur").waitFor();
    for (const { id } of games) {
      await page.locator(`[name=game][value=${id}]`).check();
      for (const summary of await page.locator("summary").all()) await summary.click();
      expect(await faultsOf(page), id).toEqual([]);
    }

    await page.locator("[name=game][value=holdem]").check();
    await page.getByLabel("Nombre de places").selectOption("2");
    // The list of seats follows once the server has answered.
    await expect.poll(() => page.locator("select[name=seat]").count()).toBe(2);
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await page.getByLabel("Place 1").selectOption("Robot aléatoire");
    await page.getByLabel("Place 2").selectOption("Robot Requin");
    await button(page, "Ouvrir une table").click();
    await page.getByText("Il faut au moins une personne à la table.").waitFor();
    await page.getByLabel("Place 1").selectOption("human");
    await page.locator("[name=option-hands]").fill("0");
    await button(page, "Ouvrir une table").click();
    await page.getByText("Mains : il faut un nombre entier de 1 à 10 000.").waitFor();
    expect(await faultsOf(page)).toEqual([]);
    expect(await violations(page)).toEqual([]);

    await page
      .locator("summary")
      .first()
      .evaluate((summary) => (summary.title = "Plus"));
    expect(await faultsOf(page)).toEqual(["Plus"]);
  });

  test("every word of a table's page is translated, and fits", async () => {
    const server = await serve();
    const table = await server.open({ game: "tic-tac-toe", seats: ["human", "human"], turnSeconds: 600 });
    const page = await visitLoosely(server.linkTo(table), NARROW);
    await expectTranslated(page, "Il y a une place pour vous.");
    await sit(page, "Юля");
    await button(page, "Copier le lien").click();
    await expectTranslated(page, /Le lien est copié|refuse de copier/);
    await table.sit("Боб");
    await expectTranslated(page, "Боб (hors ligne)");

    const late = await visitLoosely(server.linkTo(table), NARROW);
    await expectTranslated(late, "Toutes les places sont prises.");
    await button(late, "Regarder").click();
    await expectTranslated(late, "Vous regardez la partie.");
    await table.leave(1);
    await expectTranslated(page, "Боб (a quitté la table)");
    await late.goto(server.linkTo({ id: "0".repeat(32) }));
    await expectTranslated(late, "Cette table n’existe pas");
    await server.kill();
    await expectTranslated(page, "La connexion est perdue.");
  });

  test("the end of a game and the wait for the next are translated, and fit", async () => {
    const server = await serve();
    const table = await server.open({ game: "dice", seats: ["human", "human"] });
    await table.sit("Боб");
    const page = await sit(await visit(server.linkTo(table), NARROW), "Юля");
    // Either person may roll for the table.
    let state;
    while (!(state = await table.state(0)).outcome) await table.move(0, state.moves[0], state.at);
    await expectTranslated(page, "Télécharger les parties");
    await table.rematch(0, state.at);
    await expectTranslated(page, "Боб veut rejouer.");
    await table.leave(0);
    await button(page, "Rejouer").click();
    await expectTranslated(page, "Il manque encore 1 joueur");
  });

  test("an element in a page of one's own is translated, and fits", async () => {
    const server = await serve(["--origins", "*"]);
    const scripts = ["dice-game", "parlour-online", "parlour-fr"].map(
      (name) => `<script src="${name}.js"></script>`,
    );
    const page = await open(`<dice-game server="${server.origin}"></dice-game>`, {
      ...NARROW,
      scripts: scripts.join(""),
    });
    await page.evaluate(() => (document.title = document.querySelector("h1").textContent = "Parlour"));
    await setLang(page, "fr");
    await button(page, "Ouvrir une table").click();
    await sit(page, "Юля");
    await page.evaluate(() => game.removeAttribute("table"));
    await expectTranslated(page, "Revenir à votre table");
    await page.evaluate((id) => game.setAttribute("table", id), (await server.open()).id);
    await expectTranslated(page, "Cette table est celle d’un autre jeu.");
  });

  test("around a game that only the server has, all but the game's own words are translated", async () => {
    const server = await serve(["--game", KUHN_POKER]);
    const table = await server.open({ game: "kuhn-poker", seats: ["human", "human"] });
    await table.sit("Боб");
    const page = await sit(await visit(server.linkTo(table), NARROW), "Юля");
    await page.locator("[part=status]").getByText("Au tour de Боб.").waitFor();
    const aboutTheGame = (text) => !/^Kuhn poker$| · Kuhn poker$/.test(text);
    expect((await faultsOf(page, ["[lang=en]"])).filter(aboutTheGame)).toEqual([]);
    await table.leave(0);
    await page.getByText("Боб perd par forfait : sa place est vide.", { exact: true }).waitFor();
    await button(page, "Rejouer").waitFor();
    // A screen reader is told the game's words as English, and the table's as French.
    expect(await page.locator("[role=status].spoken").textContent()).toContain("Боб perd par forfait");
    const english = await page.locator("[role=status].spoken [lang=en]").textContent();
    expect(english).toMatch(/^You are dealt the \w+\.$/);
  });
});

describe("the gallery", () => {
  /** The statechart and the snippet, and fields whose values are a style sheet's or an attribute's. */
  const CODE = ["game-chart", "pre", "noscript", "[name=--parlour-radius]", "input[name=seats]"];
  const gallery = servedGallery();

  test("every word is translated, and fits", async () => {
    const page = await visit(gallery.address, NARROW);
    for (const { id } of games) {
      await page.locator(`nav [href="#${id}"]`).click();
      await page.locator(`${id}-game [part=table]`).waitFor();
      await choose(page, "speed", "0");
      await choose(page, "--parlour-felt", "#123456");
      await button(page, "Copier le code").click();
      await button(page, "Lien vers cette partie").click();
      expect(await faultsOf(page, CODE), id).toEqual([]);
    }
    expect(await violations(page)).toEqual([]);
    await button(page, "Revoir la partie").click();
    await uploadTo(button(page, "Choisissez un fichier de parties"), "");
    await page.getByText("Le fichier « chosen.json » est vide.").waitFor();
    expect(await faultsOf(page, CODE)).toEqual([]);
    await page.goto(`${gallery.address}#record=AAAA`);
    await page.getByText("Impossible d’ouvrir ce lien").waitFor();
  });
});
