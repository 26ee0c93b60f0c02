import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { serve } from "../../cli/test/online/server-process.ts";
import { folder, textOf, violations, visit } from "./browser.ts";
import { FRENCH, sit } from "./sites.ts";

const SLOW = 120_000;
const example = (name) => join(import.meta.dirname, `../../../examples/${name}.ts`);

test(
  "Connect Four is played to its end against its own bot, in each reader's language",
  async () => {
    const server = await serve(["--game", example("connect-four-module"), "--pause", "0"]);
    const lobby = await visit(server.origin, FRENCH);
    await lobby.getByText("Puissance 4").first().waitFor({ state: "attached" });

    const table = await server.open({ game: "connect-four", seats: ["human", "lookahead"] });
    const page = await sit(await visit(server.linkTo(table), FRENCH), "Ada");
    const watcher = await visit(server.linkTo(table));
    await watcher.locator("[part~=watch]").click();
    for (const column of "1717") {
      await page.locator("#seat-0.up").waitFor();
      const { at } = await table.state();
      await page.getByRole("gridcell", { name: `colonne ${column}, rangée 1` }).click();
      await expect.poll(async () => (await table.state()).at).toBe(at + 2);
    }
    await page.locator("[part=status]").getByText("Stratège aligne quatre pions.").waitFor();
    await watcher.locator("[part=status]").getByText("Lookahead wins with four in a line.").waitFor();
    expect(await textOf(page, "headline")).toMatch(/Stratège gagne/);
    expect(await violations(page)).toEqual([]);
  },
  SLOW,
);

test(
  "two friends play the tutorial's game, and neither is sent the other's cards",
  async () => {
    const server = await serve(["--game", example("trumps")]);
    const table = await server.open({ game: "trumps", seats: ["human", "human"] });
    const pages = [];
    for (const name of ["Ada", "Bo"]) pages.push(await sit(await visit(server.linkTo(table)), name));
    await pages[0].locator(".offered").first().waitFor();
    const bos = pages[1].locator(".held [part=piece]");
    await expect.poll(() => bos.count()).toBe(7);
    const hidden = await bos.evaluateAll((cards) => cards.map(({ dataset }) => dataset.face));
    const told = (await pages[0].locator("[part=frame]").innerHTML()) + JSON.stringify(await table.state());
    expect(hidden.filter((card) => told.includes(`"${card}"`))).toEqual([]);

    for (let state = await table.state(); !state.outcome; state = await table.state()) {
      await pages[state.toMove]
        .locator(".offered")
        .last()
        .click({ position: { x: 10, y: 12 } });
      await expect.poll(async () => (await table.state()).at).toBeGreaterThan(state.at);
    }
    for (const page of pages)
      await page.locator("[part=status]").getByText("took the most tricks.").waitFor();
  },
  SLOW,
);

test(
  "a script that serve is given draws the game in place of the server's page",
  async () => {
    const script = join(folder, "four.js");
    await build({
      entryPoints: [example("connect-four-game")],
      bundle: true,
      format: "esm",
      outfile: script,
    });
    const server = await serve([
      "--game",
      example("connect-four-module"),
      "--element",
      script,
      "--pause",
      "0",
    ]);
    const table = await server.open({ game: "connect-four", seats: ["human", "lookahead"] });
    const page = await sit(await visit(server.linkTo(table)), "Ada");
    await page.locator("connect-four-game .offered").first().click();
    await page.locator("[part=status]").getByText("Lookahead drops a disc into column 4.").waitFor();
  },
  SLOW,
);

test(
  "a partnership game's pick is made on the server's page, in French, before its turn",
  async () => {
    const module = join(folder, "partners.ts");
    writeFileSync(
      module,
      `import { defineGame, hearts } from "@parlour/core";
      export default defineGame({ ...hearts, rules: { ...hearts.rules, id: "partners", teams: () => [[0, 2], [1, 3]] } });`,
    );
    const server = await serve(["--game", module, "--pause", "0"]);
    const table = await server.open({ game: "partners", seats: ["human", "random", "human", "random"] });
    await sit(await visit(server.linkTo(table)), "Ada");
    const page = await sit(await visit(server.linkTo(table), FRENCH), "Bo");
    await page.getByText("Passez trois cartes à gauche", { exact: true }).waitFor();
    expect(await page.locator("#seat-0 .team").innerText()).toBe("Partenaire");
    for (const index of [0, 1, 2])
      await page
        .locator(".offered")
        .nth(index)
        .click({ position: { x: 10, y: 12 } });
    await page.getByRole("button", { name: "Passer (3 sur 3)", disabled: false }).click();
    await expect.poll(async () => (await table.state()).waitingFor).not.toContain(2);
    expect(await page.locator(".picked").count()).toBe(3);
  },
  SLOW,
);

test(
  "while a finished trick is held on the table, so are its words",
  async () => {
    const server = await serve(["--game", example("trumps")]);
    const table = await server.begin({ game: "trumps", seats: ["human", "human"] });
    const page = await visit(server.linkTo(table));
    await page.locator("[part~=watch]").click();
    await page.locator("#seat-0").waitFor();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.evaluate(() =>
      addEventListener("table-change", ({ detail }) => (window.at = detail.state?.at)),
    );
    async function playOne() {
      const { toMove } = await table.state();
      const { moves, at } = await table.state(toMove);
      await table.move(toMove, moves[0], at);
      await expect.poll(() => page.evaluate(() => window.at)).toBe(at + 1);
      return (await table.state()).text.news.join(" ");
    }
    const status = async () => (await textOf(page, "status")).replaceAll("\uFE0E", "");
    await playOne();
    const [taken, led] = [await playOne(), await playOne()];
    expect(await page.locator(".trick [part=piece]").count()).toBe(2);
    expect(await status()).toContain(taken);
    await page.clock.runFor(1300);
    expect(await page.locator(".trick [part=piece]").count()).toBe(1);
    expect(await status()).toContain(led);
  },
  SLOW,
);
