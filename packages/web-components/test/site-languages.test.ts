import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@parlour/core";
import { context } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { KUHN_POKER, serve } from "../../cli/test/online/server-process.ts";
import { button, DIST, downloadFrom, folder, open, uploadTo, violations, visit } from "./browser.ts";
import { overflowing, pseudoScript, textsIn, untranslated } from "./pseudo-language.ts";

const FRENCH = { locale: "fr-CA" };
const NARROW = { ...FRENCH, viewport: { width: 320, height: 640 } };
const SLOW = 120_000;
/** The product's name and each language's, and addresses. */
const IN_ANY_LANGUAGE = /^(Parlour|English|Français|parlour\.js|http:\S+)$/;
const ENGLISH = /\b(the|is|it|to|of|and|with|your?|for|game|seat|player|computer|none|shuffled)\b/i;

let pseudo;
beforeAll(async () => {
  pseudo = await pseudoScript("pseudo-sites.ts");
});

const switchOf = (page) => page.locator("header select");
const langOf = (page) => page.locator("html").getAttribute("lang");
const link = (page, name) => page.getByRole("link", { name, exact: true });
/** Of a page that may be refused, which the browser logs as an error. */
async function visitLoosely(address, options) {
  const strict = await visit(address, options);
  const page = await strict.context().newPage();
  await strict.close();
  await page.goto(address);
  return page;
}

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

async function sit(page, name) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[part~=sit]").click();
  await page.locator("[part=people]").getByText(`${name} (`).waitFor();
  return page;
}

describe("the server's pages", { timeout: SLOW }, () => {
  test("two people at one table each read their own language, refusals included", async () => {
    const server = await serve();
    const table = await server.open();
    const ada = await sit(await visit(server.linkTo(table)), "Ada");
    const elise = await visitLoosely(server.linkTo(table), FRENCH);
    await elise.getByLabel("Votre nom").fill(" ");
    await button(elise, "Prendre place").click();
    await elise.getByText("Le nom doit avoir de 1 à 40 caractères.").waitFor();
    await sit(elise, "Élise");

    const play = (page, move) =>
      page.locator("tic-tac-toe-game").evaluate((game, move) => game.play(move), move);
    await expect.poll(() => elise.title()).toBe("Au tour d’Ada · Morpion");
    await expect.poll(() => ada.title()).toBe("● Your turn · Tic-tac-toe");
    await play(ada, "b2");
    await expect.poll(() => elise.title()).toBe("● À vous de jouer · Morpion");
    await play(elise, "b2");
    expect(await elise.getByRole("alert").innerText()).toBe("La case b2 est déjà prise.");
    await play(elise, "a1");
    await expect.poll(() => ada.title()).toBe("● Your turn · Tic-tac-toe");
    await play(ada, "a1");
    expect(await ada.getByRole("alert").innerText()).toMatch(/a1 is already taken/i);
    expect([await langOf(ada), await langOf(elise)]).toEqual(["en", "fr"]);
    expect(await violations(elise)).toEqual([]);
  });

  test("the switch keeps a half-filled form, a seat and a game, and is remembered", async () => {
    const server = await serve();
    const page = await visit(server.origin, { locale: "de" });
    const scripts = () => page.evaluate(() => [...document.scripts].map(({ src }) => src).join());
    await page.getByText("More options").click();
    await page.getByLabel("How many").selectOption("3");
    await page.getByLabel("Seat 3").selectOption("random");
    await page.getByLabel("Seat 2").selectOption("random");
    await page.getByLabel(/^\s*Hands/).fill("7");
    expect(await scripts()).not.toContain("-fr.js");
    await page.getByRole("combobox", { name: "Language" }).selectOption("Français");
    await button(page, "Ouvrir une table").click();

    await page.getByLabel("Votre nom").fill("Ada");
    await page.getByRole("combobox", { name: "Langue" }).selectOption("English");
    await button(page, "Sit down").click();
    await page.getByText("Ada (you)").waitFor();
    const game = page.locator("holdem-game");
    const hand = () => game.evaluate(({ view }) => view.hole[0]);
    await expect.poll(hand).toHaveLength(2);
    const cards = await hand();
    await switchOf(page).selectOption("fr");
    await page.getByText("Ada (vous)").waitFor();
    await page.locator("[part=people]").getByText("Ordinateur 2").waitFor();
    expect(await hand()).toEqual(cards);
    const { options } = await server.same({ id: await game.getAttribute("table") }).state();
    expect(options).toMatchObject({ players: 3, hands: 7 });
  });

  test("a page whose French doesn't come stays in English, and can try again", async () => {
    const page = await visitLoosely((await serve()).origin);
    await page.route("**/pages-fr.js", (route) => route.abort(), { times: 1 });
    await switchOf(page).selectOption("fr");
    await expect.poll(() => switchOf(page).inputValue()).toBe("en");
    expect(await langOf(page)).toBe("en");
    await switchOf(page).selectOption("fr");
    await page.getByText("Plus d’options").waitFor();
  });

  test("every word of the lobby is translated, and fits", async () => {
    const server = await serve();
    const table = await server.open({ game: "holdem", seats: ["human", "random"] });
    const page = await sit(await visitLoosely(server.linkTo(table), NARROW), "Юля");
    await page.goto(server.origin);
    await page.getByText("Юля et Ordinateur").waitFor();
    for (const { id } of games) {
      await page.locator(`[name=game][value=${id}]`).check();
      await page.locator("summary").click();
      expect(await faultsOf(page), id).toEqual([]);
    }

    await page.locator("[name=game][value=holdem]").check();
    await page.getByLabel("Place 1").selectOption("Robot aléatoire");
    await page.getByLabel("Place 2").selectOption("Robot Requin");
    await button(page, "Ouvrir une table").click();
    await page.getByText("Il faut au moins une personne à la table.").waitFor();
    await page.locator("[name=option-hands]").fill("0");
    await button(page, "Ouvrir une table").click();
    await page.getByText("Mains : il faut un nombre entier de 1 à 10 000.").waitFor();
    expect(await faultsOf(page)).toEqual([]);
    expect(await violations(page)).toEqual([]);

    await page.locator("summary").evaluate((summary) => (summary.title = "Plus"));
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
    await page.getByText("Боб perd par forfait").waitFor();
    await button(page, "Rejouer").waitFor();
  });
});

describe("the gallery", { timeout: SLOW }, () => {
  /** The statechart and the snippet, and fields whose values are a style sheet's or an attribute's. */
  const CODE = ["game-chart", "pre", "noscript", "[name=--parlour-radius]", "input[name=seats]"];
  let server;
  let site;
  beforeAll(async () => {
    server = await context({});
    const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir: join(DIST, "gallery") });
    site = `http://127.0.0.1:${port}/`;
  });
  afterAll(() => server.dispose());

  async function choose(page, name, value) {
    await page.locator(`.field [name="${name}"]`).fill(value);
    await page.locator(`.field [name="${name}"]`).blur();
  }

  test("every word is translated, and fits", async () => {
    const page = await visit(site, NARROW);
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
    await page.goto(`${site}#record=AAAA`);
    await page.getByText("Impossible d’ouvrir ce lien").waitFor();
  });

  test("the list of bots is wide enough for its longest name", async () => {
    const page = await visit(site, FRENCH);
    const [given, needed] = await page.locator('.field [name="bot"]').evaluate((select) => {
      const given = select.offsetWidth;
      select.style.width = "max-content";
      return [given, select.offsetWidth];
    });
    expect(given).toBeGreaterThanOrEqual(needed);
  });

  test("a refusal names the field at fault, and what it needs", async () => {
    const page = await visit(site, FRENCH);
    await choose(page, "seats", "human,human");
    await choose(page, "players", "3");
    await page
      .getByText("Valeur ignorée. Places : il faut human ou le nom d’un robot pour chaque joueur")
      .waitFor();
  });

  test("the switch keeps the game and what was typed, and is remembered, even from a file", async () => {
    const page = await visit(join(DIST, "gallery/index.html"));
    await button(page, "Flip").click();
    await choose(page, "players", "9");
    await switchOf(page).selectOption("fr");
    await page.getByText("Joueurs : il faut un nombre entier de 2 à 8.").waitFor();
    expect(await page.locator(".field [name=players]").inputValue()).toBe("9");
    expect(await page.locator("war-game").evaluate(({ record }) => record.moves)).toEqual(["flip"]);
    await page.reload();
    await button(page, "Retourner").waitFor();
  });

  test("a snippet and a page that are taken in French play in French", async () => {
    const page = await visit(site, FRENCH);
    const snippet = await page.locator("pre").innerText();
    expect(snippet.split("\n")).toEqual([
      '<script src="war-game.js"></script>',
      '<script src="parlour-fr.js"></script>',
      '<war-game lang="fr" setup></war-game>',
    ]);
    const script = await downloadFrom(link(page, "Télécharger la traduction"));
    expect(script.text).toBe(readFileSync(join(DIST, "parlour-fr.js"), "utf8"));
    await button(await open(snippet, { scripts: "" }), "Retourner").waitFor();

    const { name, text } = await downloadFrom(link(page, "Télécharger la page"));
    writeFileSync(join(folder, name), text);
    const whole = await visit(join(folder, name));
    await button(whole, "Retourner").waitFor();
    expect(await whole.title()).toBe("Bataille");
  });
});
