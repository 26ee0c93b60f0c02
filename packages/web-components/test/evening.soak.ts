import { expect, test } from "vitest";
import { file, parlour } from "../../cli/test/command.ts";
import { serve } from "../../cli/test/online/server-process.ts";
import { inTerminal, KEYS } from "../../cli/test/terminal.ts";
import { button, downloadFrom, violations } from "./browser.ts";
import { FRENCH, sit, visitLoosely } from "./sites.ts";

const PHONE = { viewport: { width: 320, height: 568 } };
const part = (page, name) => page.locator(`[part~=${name}]`).first();
const holeCards = (page) =>
  page.locator("holdem-game").evaluate(({ view }) => view.hole.map((cards) => cards !== null));

async function person(link, options) {
  const page = await visitLoosely(link, options);
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

async function choose(terminal, label) {
  const menus = () => terminal.text().split("At this table:\n").length - 1;
  await expect
    .poll(() => (menus() > 0 || terminal.press("t"), menus()), { interval: 700 })
    .toBeGreaterThan(0);
  terminal.press(new RegExp(`(\\d) {2}${label}`).exec(terminal.text())[1]);
  await terminal.shows(new RegExp(`At this table: ${label}`));
}

test("a whole evening, in two browsers and a terminal, while the server is killed and started again", async () => {
  const server = await serve();
  const ada = await person(server.origin, { permissions: ["clipboard-read", "clipboard-write"] });
  await ada.getByLabel("Time to move").selectOption("5 minutes");
  await ada.getByLabel(/^\s*Double|^\s*Blinds double/).fill("2");
  await button(ada, "Open a table").dblclick();
  await sit(ada, "Ada");
  const link = await part(ada, "link").inputValue();
  const table = server.same({ id: link.split("/").at(-1) });
  let bo = await sit(await person(link, { ...PHONE, ...FRENCH }), "Bo");
  await bo.getByText("lancée par Ada").waitFor();
  await button(ada, "Start the game").click();
  await part(bo, "table-notice").getByText("Ada").waitFor();

  let looks = 0;
  /** Everyone calls, and Ada may go all in, until something is so. */
  const playUntil = (isSo, adaGoesAllIn = false) =>
    expect
      .poll(
        async () => {
          const state = await table.state().catch(() => null);
          if (!state || isSo(state)) return state !== null;
          const page = [ada, bo][state.toMove];
          const moves = [
            ...(page === ada && adaGoesAllIn ? ["all in"] : []),
            state.view.toCall > 0 ? "call" : "check",
          ];
          // A terminal drops keys until they have been still for half a second.
          if (state.toMove === 2 && ++looks % 4 === 0) cy.press("c");
          await page?.locator("holdem-game").evaluate(
            (game, { moves, hand }) => {
              const { toMove, viewer, raise } = game.view;
              if (toMove === viewer && game.view.hand === hand) game.play(raise ? moves[0] : moves.at(-1));
            },
            { moves, hand: state.view.hand },
          );
          return false;
        },
        { timeout: 180_000, interval: 300 },
      )
      .toBe(true);

  // A latecomer is dealt in from the next hand, and nobody sees another's cards.
  await expect.poll(async () => (await holeCards(bo)).slice(0, 3)).toEqual([false, true, false]);
  const cy = inTerminal(["join", link, "--name", "Cy"]);
  await playUntil(({ view }) => view.inHand[2] && view.pot > 0);
  await cy.shows(/Cy is dealt/);
  expect((await holeCards(ada)).slice(0, 3)).toEqual([true, false, false]);
  expect([await violations(ada), await violations(bo)]).toEqual([[], []]);
  await expect(
    part(bo, "call").evaluate((call) => call.getBoundingClientRect().bottom <= innerHeight),
  ).resolves.toBe(true);

  await server.kill();
  await Promise.all([ada.getByText("The connection is lost").waitFor(), cy.shows(/connection is lost/)]);
  await server.again();
  await cy.shows(/Connected again/);

  // Cy sits out, and one of the others goes broke and buys in again.
  expect(parlour(["join", link, "sit-out", "--name", "Cy"])).toMatchObject({ status: 0 });
  await playUntil(({ view }) => !view.positions[2] && view.pot > 0);
  await playUntil(({ seats }) => seats.some(({ mayRebuy }) => mayRebuy), true);
  const broke = (await table.state()).seats.findIndex(({ mayRebuy }) => mayRebuy);
  await part([ada, bo][broke], "rebuy").click();
  await choose(cy, "I'm back");
  await playUntil(({ view }) => view.inHand[2] && view.pot > 0);
  expect((await table.state()).view.blinds[1]).toBeGreaterThan(2);

  // Bo moves to another device, which then dies. The host hands the seat over, and then removes its holder.
  await part(bo, "table-tools").locator("summary").click();
  await part(bo, "move-seat").click();
  const seatLink = await part(bo, "link").inputValue();
  const firstDevice = bo;
  bo = await person(seatLink);
  await bo.getByText("Bo (you)").waitFor();
  await part(firstDevice, "sit").waitFor();
  await (await person(seatLink)).getByText("already been used").waitFor();
  await bo.close();
  await part(ada, "table-tools").locator("summary").click();
  await button(ada, "Hand over Bo's seat").click();
  bo = await person(await part(ada, "link").inputValue());
  await bo.getByText("Bo (you)").waitFor();
  expect((await holeCards(bo))[1]).toBe(false);
  await button(ada, "Remove Bo").click();
  await playUntil(({ seats }) => !seats[1].isTaken);

  await button(ada, "End the game").click();
  await playUntil(({ status }) => status === "over");
  const { standings } = await table.state();
  expect(standings.reduce((sum, { net }) => sum + net, 0)).toBe(0);
  expect(standings.reduce((sum, { boughtIn }) => sum + boughtIn, 0)).toBe(800);
  await button(ada, "Play again").waitFor();
  await button(ada, "Copy standings").click();
  await ada.getByText("It is copied.").waitFor();
  const copied = await ada.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/Bo \(left\): [-+]?\d+ \(bought [24]00/);
  await cy.shows(/Ada removes Bo[^]*Ada ends the game[^]*Play again/);
  expect(cy.text()).toContain(copied);

  // The morning after.
  const { text } = await downloadFrom(button(ada, "Download games"));
  const review = parlour(`replay ${file("evening.json", text)} --as Ada --review`).stdout;
  const nets = [...review.matchAll(/^Hand \d+: .*, (won|lost) (\d+)\.$/gm)].map(([, how, chips]) =>
    how === "won" ? +chips : -chips,
  );
  expect(nets.reduce((sum, net) => sum + net, 0)).toBe(standings.find(({ name }) => name === "Ada").net);

  await button(ada, "Leave").click();
  cy.press(`table${KEYS.enter}`);
  await cy.shows(/At this table:/);
  expect((await table.state()).host).toBe(2);
}, 600_000);
