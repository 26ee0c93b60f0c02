import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { serve } from "../../cli/test/online/server-process.ts";
import { button, DIST, downloadFrom, folder, open, violations, visit } from "./browser.ts";
import { choose, field, FRENCH, langOf, link, servedGallery, sit, visitLoosely } from "./sites.ts";

const switchOf = (page) => page.locator("header select");

describe("the server's pages", () => {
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
    await page.getByLabel("Most players").selectOption("3");
    await page.getByText("Seat some bots").click();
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

  test("the lobby takes amounts in the page's language and the table's units, and sends whole chips", async () => {
    const server = await serve();
    const page = await visit(server.origin, FRENCH);
    const option = (name) => page.locator(`[name=option-${name}]`);
    await page.getByText("Plus d’options").click();
    expect(await option("blinds").getAttribute("placeholder")).toBe("1/2");
    await option("stacks").fill("1,000");
    await option("decimals").fill("2");
    await option("blinds").fill("0,25/0,50");
    await button(page, "Ouvrir une table").click();
    await page.getByText("Tapis : « 1,000 » a trop de décimales").waitFor();
    await option("stacks").fill("1 000");
    await page.getByLabel("Nombre de places").selectOption("2");
    await page.getByText("Ajouter des robots").click();
    await page.getByLabel("Place 2").selectOption("random");
    await option("stacks").press("Enter");
    await sit(page, "Ada");
    const id = await page.locator("holdem-game").getAttribute("table");
    const { options } = await server.same({ id }).state();
    expect(options).toMatchObject({ stacks: [100_000, 100_000], blinds: [25, 50], decimals: 2 });
  });

  test("a click that lands as another person's raise appears doesn't call it", async () => {
    const server = await serve();
    const table = await server.open({ game: "holdem", seats: ["human", "human"] });
    const ada = await sit(await visit(server.linkTo(table)), "Ada");
    const bo = await sit(await visit(server.linkTo(table)), "Bo");
    await bo.locator("[part~=raise][aria-disabled=false]").waitFor();
    // The click comes from inside the page, as soon as the raise is drawn, so that no clock has a part in it.
    await ada.locator("holdem-game").evaluate((game) => {
      const call = game.shadowRoot.querySelector("[part~=call]");
      new MutationObserver((_, observer) => {
        if (!/\d/.test(call.textContent)) return;
        observer.disconnect();
        call.click();
      }).observe(call, { subtree: true, childList: true, characterData: true });
    });
    await button(bo, "Raise to 4").click();
    await ada.locator("[part=notice]").getByText("only just changed").waitFor();
    await button(ada, "Fold").click();
    await bo.getByText("Ada folds").first().waitFor();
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
});

describe("the gallery", () => {
  const gallery = servedGallery();

  test("the list of bots is wide enough for its longest name", async () => {
    const page = await visit(gallery.address, FRENCH);
    const [given, needed] = await page.locator('.field [name="bot"]').evaluate((select) => {
      const given = select.offsetWidth;
      select.style.width = "max-content";
      return [given, select.offsetWidth];
    });
    expect(given).toBeGreaterThanOrEqual(needed);
  });

  test("fields are in the page's language and the table's units, and the snippet in chips and commas", async () => {
    const page = await visit(`${gallery.address}#holdem`, FRENCH);
    await choose(page, "blinds", "5,10");
    await page.getByText("Une liste se sépare par des /").waitFor();
    await choose(page, "blinds", "");
    await choose(page, "decimals", "2");
    await choose(page, "blinds", "0,25/0,5");
    await choose(page, "stacks", "1 000");
    await choose(page, "speed", "1,5");
    const snippet = () => page.locator("pre").innerText();
    for (const attribute of ['blinds="25,50"', 'stacks="100000"', 'speed="1.5"'])
      await expect.poll(snippet).toContain(attribute);
    await switchOf(page).selectOption("en");
    await expect.poll(() => field(page, "blinds").inputValue()).toBe("0.25/0.50");
    expect(await field(page, "stacks").inputValue()).toBe("1,000");
  });

  test("a refusal names the field at fault, and what it needs", async () => {
    const page = await visit(gallery.address, FRENCH);
    await choose(page, "seats", "human/human");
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
    const page = await visit(gallery.address, FRENCH);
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
