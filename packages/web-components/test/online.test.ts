import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { games } from "@parlour/core";
import { expect, onTestFinished, test } from "vitest";
import { KUHN_POKER, launch, serve } from "../../cli/test/online/server-process.ts";
import { PAIR, X_WINS } from "../../server/test/caller.ts";
import { button, DIST, downloadFrom, violations, visit } from "./browser.ts";
import { visitLoosely } from "./sites.ts";

const PHONE = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
const SLOW = 120_000;

async function sit(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
  await page.getByText(`${name} (you)`).waitFor();
  return page;
}

async function expectSound(page) {
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** Another site, which serves its own copy of the scripts. */
async function siteWith(body) {
  const site = createServer(({ url }, answer) => {
    answer.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    answer.end(
      url.endsWith(".js") ? readFileSync(join(DIST, url)) : `<!doctype html><meta charset="utf-8">${body()}`,
    );
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => site.close().closeAllConnections());
  return `http://127.0.0.1:${site.address().port}`;
}

test(
  "a host chooses hold'em and copies the link, a friend on a phone types a name, and the cards are dealt",
  async () => {
    const server = await serve();
    const host = await visit(server.origin, { permissions: ["clipboard-read", "clipboard-write"] });
    await host.getByText("More options").click();
    await host.getByLabel("Time to move").selectOption("5 minutes");
    await expectSound(host);
    await host.getByLabel(/^\s*Hands/).fill("1");
    await host.getByLabel("Most players").selectOption("3");
    await host.getByText("Seat some bots").click();
    await host.getByLabel("Seat 3").selectOption("random");
    await button(host, "Open a table").click();
    await host.getByText("can see every card").waitFor();
    await sit(host, "<i>Ada</i>");
    await button(host, "Copy link").click();
    await host.getByText("The link is copied.").waitFor();
    await expectSound(host);

    const friend = await visit(await host.evaluate(() => navigator.clipboard.readText()), PHONE);
    await sit(friend, "Bo");
    const holeCards = (page) =>
      page.locator("holdem-game").evaluate((game) => game.view.hole.map((cards) => cards?.length ?? 0));
    await expect.poll(() => holeCards(friend)).toEqual([0, 2, 0]);
    await expect.poll(() => holeCards(host)).toEqual([2, 0, 0]);
    expect(await friend.getByRole("timer").innerText()).toMatch(/^[45]:\d\d$/);
    await expectSound(friend);

    await host.goto(server.origin);
    await host
      .getByRole("listitem")
      .getByText(/<i>Ada<\/i>, Bo/)
      .waitFor();
  },
  SLOW,
);

test(
  "a table's page shows whose turn it is, a full table, a rematch, and someone leaving",
  async () => {
    const server = await serve();
    const table = await server.open();
    const ada = await sit(await visit(server.linkTo(table)), "Ada");
    await expect.poll(() => ada.title()).toBe("Waiting for players · Tic-tac-toe");
    const late = await visit(server.linkTo(table), PHONE);
    await table.sit("Bo");
    await late.getByText("This table is full.").waitFor();
    await expectSound(late);
    await button(late, "Watch").click();

    for (const [turn, column] of [..."abc"].entries()) {
      await expect.poll(() => ada.title()).toBe("● Your turn · Tic-tac-toe");
      await ada.locator("tic-tac-toe-game").evaluate((game, move) => game.play(move), `${column}1`);
      if (column === "c") break;
      await expect.poll(() => late.title()).toBe("Bo to move · Tic-tac-toe");
      await table.move(1, `${column}2`, 2 * turn + 1);
      await ada.reload();
    }
    await late.getByText("Ada wins!").waitFor();
    expect(await late.getByRole("button", { name: /again|New game|Download|Leave/ }).count()).toBe(0);
    expect(JSON.parse((await downloadFrom(button(ada, "Download games"))).text).names).toEqual(["Ada", "Bo"]);

    await table.rematch(1, 5);
    await ada.getByText("Bo wants to play again.").waitFor();
    await button(ada, "Play again").click();
    await expect.poll(() => ada.title()).toBe("● Your turn · Tic-tac-toe");
    ada.on("dialog", (dialog) => dialog.accept());
    await button(ada, "Leave").click();
    await late.locator("[part=status]").getByText("Ada forfeits: They left the table.").waitFor();
    await sit(late, "Cy");
  },
  SLOW,
);

test("a seat is not lost with the answer that gave it", async () => {
  const server = await serve();
  const table = await server.open();
  const page = await visitLoosely(server.linkTo(table));
  await page.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Sit down").click();
  await page.getByRole("alert").getByText(server.origin).waitFor();
  await sit(page, "Ada");
  expect((await table.state()).seats.map(({ isTaken }) => isTaken)).toEqual([true, false]);
});

test(
  "a seat outlasts a restart on another database, in the table's page and in the lobby",
  async () => {
    const server = await serve();
    const table = await server.open();
    const page = await sit(await visitLoosely(server.linkTo(table)), "Ada");
    await server.kill();
    const mistaken = await serve([], { port: new URL(server.origin).port });
    await page.getByText("This table is gone.").waitFor();
    await page.goto(server.origin, { waitUntil: "networkidle" });
    await mistaken.kill();
    await server.again();
    await page.goto(server.linkTo(table));
    await page.getByText("Ada (you)").waitFor();
  },
  SLOW,
);

test("on plain http, Copy link copies a selection, as Safari needs, and gives the focus back", async () => {
  const server = await serve();
  const link = server.linkTo(await server.open());
  const page = await visit(link);
  await page.evaluate(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    document.addEventListener("copy", ({ target: { value, selectionStart, selectionEnd } }) => {
      window.selected = value.slice(selectionStart, selectionEnd);
    });
  });
  await button(page, "Copy link").click();
  await page.getByText("The link is copied.").waitFor();
  expect(await page.evaluate(() => window.selected)).toBe(link);
  expect(await button(page, "Copy link").evaluate((pressed) => pressed.matches(":focus"))).toBe(true);
});

test(
  "every game's element on another site opens a table and plays at it, and goes back to its own game",
  async () => {
    let body;
    const site = await siteWith(() => body);
    const server = await serve(["--origins", site, "--pause", "0"]);
    const page = await visit(site);
    for (const { id, rules } of games) {
      const seats = Array(rules.seats(rules.options.resolve())).fill("random").with(0, "human");
      const scripts = [`${id}-game`, "parlour-online"].map((name) => `<script src="${name}.js"></script>`);
      body = `<${id}-game id="game" server="${server.origin}" seats="${seats}"></${id}-game>${scripts.join("")}`;
      await page.goto(site);
      await button(page, "Open a table").click();
      await sit(page, "Ada");
      const table = server.same({ id: await page.locator("#game").getAttribute("table") });
      await page.evaluate(() =>
        game.addEventListener("table-change", ({ detail }) => (window.latest = detail.state)),
      );
      const playsOn = () =>
        page.evaluate(() => game.play(window.latest?.moves[0] ?? game.game.start().moves[0]));
      await expect.poll(async () => (await playsOn(), (await table.state()).at)).toBeGreaterThan(0);
      await expect
        .poll(() => page.evaluate(() => [game.lastMove !== null, game.record, game.records]))
        .toEqual([true, null, []]);
    }
    await page.evaluate(() => game.removeAttribute("server"));
    await button(page, "New game").waitFor();
    expect(await page.evaluate(() => game.record.moves)).toEqual([]);
  },
  SLOW,
);

test(
  "asking for a rematch says whom it waits for, and leaves the page's own kept match alone",
  async () => {
    const element = (attributes) =>
      `<tic-tac-toe-game id="game" storage-key="kept" ${attributes}></tic-tac-toe-game>
      <script src="tic-tac-toe-game.js"></script><script src="parlour-online.js"></script>`;
    let body = element('seats="human,human"');
    const site = await siteWith(() => body);
    const server = await serve(["--origins", site]);
    const page = await visit(site);
    await page.evaluate(() => game.play("b2"));

    // With other seats, its next game would be a new match.
    body = element('seats="human,random"');
    await page.reload();
    const table = await server.open();
    await table.sit("Bo");
    await page.evaluate(
      ([origin, id]) => (game.setAttribute("table", id), game.setAttribute("server", origin)),
      [server.origin, table.id],
    );
    await sit(page, "Ada");
    for (const [at, move] of X_WINS.entries()) {
      await (at % 2 === 0 ? table.move(0, move, at) : page.evaluate((square) => game.play(square), move));
      await page.waitForFunction((square) => game.lastMove?.move === square, move);
    }
    await button(page, "Play again").click();
    await page.getByText("Waiting for Bo to play again…").waitFor();

    await page.evaluate(() => game.removeAttribute("server"));
    await expect.poll(() => page.evaluate(() => game.record?.moves)).toEqual(["b2"]);
  },
  SLOW,
);

test(
  "an element says when its table is gone or is another game's, even in a shadow root",
  async () => {
    const site = await siteWith(
      () =>
        '<script src="parlour-online.js"></script><script src="dice-game.js"></script><div id="box"></div>',
    );
    const server = await serve(["--origins", site]);
    const page = await visit(site);
    await page.evaluate(() => box.attachShadow({ mode: "open" }));
    for (const [address, id, news] of [
      [server.origin, "0".repeat(32), "This table is gone."],
      [server.origin, (await server.open(PAIR)).id, "That table is for another game."],
      ["nowhere", "", "server: it takes an address"],
    ]) {
      await page.evaluate(
        (tag) => (box.shadowRoot.innerHTML = tag),
        `<dice-game server="${address}" table="${id}"></dice-game>`,
      );
      await page.getByText(news).waitFor();
    }
  },
  SLOW,
);

test(
  "a game that only the server has is played in its words",
  async () => {
    const server = await serve(["--game", KUHN_POKER, "--pause", "0"]);
    const table = await server.open({ game: "kuhn-poker", seats: ["human", "random"] });
    const page = await sit(await visit(server.linkTo(table), PHONE), "Ada");
    await expectSound(page);
    await page.locator("[part~=move]").first().click();
    await expect.poll(async () => (await table.state()).at).toBeGreaterThan(0);
  },
  SLOW,
);

test(
  "the lobby explains a bad option, and a table's page one that is gone",
  async () => {
    const server = await serve();
    // A page of its own, because the browser logs each refusal as an error.
    const page = await (await visit(server.origin, PHONE)).context().newPage();
    await page.goto(server.origin);
    await page.getByText("More options").click();
    await page.getByLabel(/^\s*Hands/).fill("none");
    await button(page, "Open a table").click();
    await page.getByText(/^Hands to play: "none" is not a whole number/).waitFor();
    await expectSound(page);
    await page.goto(server.linkTo({ id: "0".repeat(32) }));
    await page.getByText("This table is gone.").waitFor();
    await expectSound(page);
  },
  SLOW,
);

test(
  "the lobby offers an evening, with its stakes in sight, and words its refusals for a visitor",
  async () => {
    const server = await serve();
    const page = await visitLoosely(server.origin);
    const opened = [];
    page.on("request", (request) => request.method() === "POST" && opened.push(request.postDataJSON()));
    await page
      .getByLabel(/^\s*Blinds\s/)
      .first()
      .fill("10/5");
    await button(page, "Open a table").click();
    await page
      .getByRole("alert")
      .getByText(/^Blinds: /)
      .waitFor();
    await page
      .getByLabel(/^\s*Blinds\s/)
      .first()
      .fill("5/10");
    expect(
      await page.locator(".games img").evaluateAll((all) => all.every((image) => image.naturalWidth > 0)),
    ).toBe(true);
    opened.length = 0;
    await button(page, "Open a table").dblclick();
    await button(page, "Sit down").waitFor();
    expect(opened).toMatchObject([
      {
        game: "holdem",
        turnSeconds: 60,
        seats: Array(10).fill("human"),
        options: { rebuys: "100", hands: "10000" },
      },
    ]);
  },
  SLOW,
);

test(
  "in an author's page the link leads to that page, a reload leads back, and after Leave another table can be opened",
  async () => {
    let body = "";
    const site = await siteWith(() => body);
    const server = await serve(["--origins", site]);
    const element = (attributes = "") =>
      `<high-card-game id="game" server="${server.origin}" ${attributes}></high-card-game>
      <script src="high-card-game.js"></script><script src="parlour-online.js"></script>
      <script>window.links = []; addEventListener("table-change", ({ detail }) => links.push(detail.connection))</script>`;
    body = element('turn-seconds="60s"');
    const ada = await visit(site);
    await ada.getByText("turn-seconds: it takes a whole number").waitFor();

    body = element();
    await ada.reload();
    await button(ada, "Open a table").click();
    await sit(ada, "Ada");
    const link = await ada.locator("[part=link]").inputValue();
    expect(link).toMatch(`${site}/?high-card-table=`);
    expect(await ada.evaluate(() => links)).not.toContain("lost");
    const bo = await sit(await visit(link), "Bo");
    const nearest = async (page) => {
      const tops = ["Ada", "Bo"].map(
        async (name) => (await page.getByRole("group", { name, exact: true }).boundingBox()).y,
      );
      return (await tops[0]) > (await tops[1]) ? "Ada" : "Bo";
    };
    expect([await nearest(ada), await nearest(bo)]).toEqual(["Ada", "Bo"]);

    await ada.reload();
    await expect
      .poll(() => ada.getByRole("button").allInnerTexts())
      .toEqual(["Go back to your table", "Open a new table"]);
    const questions = [];
    bo.on("dialog", (dialog) => (questions.push(dialog.message()), dialog.accept()));
    await button(bo, "Leave").click();
    await button(bo, "Open a new table").click();
    // Until the new table is open, the form to sit down is that of the old one.
    const oldId = new URL(link).searchParams.get("high-card-table");
    await bo.waitForFunction((id) => ![null, id].includes(game.getAttribute("table")), oldId);
    await sit(bo, "Bo");
    expect(questions).toEqual(["Leave the table? You will lose this game."]);
    expect([await bo.locator("[part=link]").inputValue(), bo.url()]).not.toContain(link);
  },
  SLOW,
);

test("a site that the server doesn't allow is told so", async () => {
  const server = await serve();
  const { id } = await server.open();
  const site = await siteWith(
    () => `<tic-tac-toe-game server="${server.origin}" table="${id}"></tic-tac-toe-game>
      <script src="tic-tac-toe-game.js"></script><script src="parlour-online.js"></script>`,
  );
  const page = await visitLoosely(server.origin);
  await page.goto(site);
  await page.getByText("not among the server's --origins").waitFor();
});

test(
  "a move shows that it is being sent, a turn chimes once unless muted, and a watcher goes on watching after a reload",
  async () => {
    const server = await serve();
    const table = await server.open();
    await table.sit("Bo");
    const page = await visitLoosely(server.linkTo(table));
    await page.evaluate(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 0.5);
    });
    await sit(page, "Ada");
    const watcher = await visitLoosely(server.linkTo(table));
    await button(watcher, "Watch").click();
    await watcher.reload();
    await watcher.getByText("You are watching.").waitFor();

    const plays = (move) =>
      page.locator("tic-tac-toe-game").evaluate((game, square) => game.play(square), move);
    await table.move(0, "a1", 0);
    await expect.poll(() => page.evaluate(() => notes)).toBe(2);
    await page.getByText("Sound and devices").click();
    await page.getByLabel("Chime on my turn").uncheck();

    await server.kill();
    await plays("b2");
    await page.getByText('Sending "B2"…').waitFor();
    await server.again();
    await expect.poll(async () => (await table.state()).at, { timeout: 60_000 }).toBe(2);
    await table.move(0, "a2", 2);
    await expect.poll(() => page.title()).toMatch("Your turn");
    expect(await page.evaluate(() => notes)).toBe(2);
  },
  SLOW,
);

test("where storage is blocked, a player is warned that a reload loses the seat", async () => {
  const server = await serve();
  const page = await visit(server.origin);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto(server.linkTo(await server.open()));
  await sit(page, "Ada");
  await page.getByText("a reload loses your seat").waitFor();
});

test(
  "on a small phone, six long names and a clock leave one's own cards and the buttons on the screen",
  async () => {
    const server = await serve();
    const table = await server.open({
      game: "holdem",
      options: { players: 6 },
      seats: Array(6).fill("human"),
      turnSeconds: 3600,
    });
    for (const name of ["Bartholomew", "Christabel", "Demetrius", "Evangeline", "Fitzwilliam"])
      await table.sit(`${name} Featherstonehaugh`);
    const page = await sit(await visit(server.linkTo(table)), "Alexandrina Victoria of Kent");
    await page.getByRole("timer").waitFor();
    for (const [width, height] of [
      [320, 568],
      [390, 720],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      const bottoms = await page
        .locator(".own .hole, [part=moves] > button")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom + scrollY));
      expect([width, bottoms.length, bottoms.filter((bottom) => bottom > height)]).toEqual([width, 4, []]);
    }
  },
  SLOW,
);

test("the lobby offers a choice of bots only where they have something to decide, in a player's words", async () => {
  const page = await visit((await serve()).origin);
  await page.locator("[name=game][value=war]").check({ force: true });
  const occupants = () => page.getByLabel("Seat 2").locator("option").count();
  await expect.poll(occupants).toBe(2);
  await page.getByText("More options").click();
  await page.getByLabel("Won cards go under").selectOption("As the winner chooses");
  await expect.poll(occupants).toBe(6);
});

test("the lobby stops saying that no server answers once it is back", async () => {
  const server = await serve();
  const page = await (await visit(server.origin, { stillClock: true })).context().newPage();
  await page.goto(server.origin);
  await page.getByText("Seat some bots").click();
  await page.getByLabel("Seat 2").waitFor();
  await server.kill();
  await button(page, "Open a table").click();
  await page.getByText("No Parlour server answers").waitFor();
  await server.again();
  await expect.poll(async () => (await page.clock.runFor(2000), page.getByRole("alert").count())).toBe(0);
});

test("in a game that only the server has, a move shows that it is being sent", async () => {
  const server = await serve(["--game", KUHN_POKER]);
  const table = await server.open({ game: "kuhn-poker", seats: ["human", "human"] });
  const page = await sit(await visitLoosely(server.linkTo(table)), "Ada");
  await table.sit("Bo");
  const move = page.locator("[part~=move][aria-disabled=false]").first();
  await move.waitFor();
  await server.kill();
  await move.click();
  const sending = page.getByText(/^Sending "/);
  await sending.waitFor();
  await server.again();
  await sending.waitFor({ state: "detached" });
  expect((await table.state()).at).toBe(1);
});

test(
  "beside a link to a seat, the command for a terminal takes that seat too",
  async () => {
    const server = await serve();
    const table = await server.open();
    const page = await sit(await visit(server.linkTo(table)), "Ada");
    await table.sit("Bo");
    await page.getByText("Sound and devices").click();
    const command = page.locator("[part=table-tools] code");
    expect(await command.innerText()).toBe(`parlour join ${server.linkTo(table)}`);

    await page.locator("[part~=move-seat]").click();
    await expect.poll(() => command.innerText()).toMatch(/#seat=\w+$/);
    const terminal = launch((await command.innerText()).split(" ").slice(1));
    await expect.poll(() => terminal.seen.stdout, { timeout: 30_000 }).toMatch(/Ada.*which square/);
    await page.getByText("Ada (you)").waitFor({ state: "detached" });
  },
  SLOW,
);

test(
  "hold'em's last hand comes back after a reload",
  async () => {
    const server = await serve(["--pause", "0"]);
    const table = await server.begin({ game: "holdem", options: { players: 2 }, seats: ["human", "human"] });
    const page = await visit(server.linkTo(table));
    await button(page, "Watch").click();
    await expect.poll(async () => (await table.state()).toMove).not.toBeNull();
    const { toMove, at } = await table.state();
    await table.move(toMove, "fold", at);
    await page.locator("[part=last-hand]").waitFor();
    await expect.poll(async () => (await table.state()).view.hand, { timeout: 30_000 }).toBe(2);
    await page.reload();
    expect(await page.locator("[part=last-hand]").textContent()).toMatch(/Last hand \(1\)[^]*folds/);
  },
  SLOW,
);

test(
  "the last hand that a tab keeps has none of the cards that its player didn't show",
  async () => {
    const server = await serve(["--pause", "0"]);
    const table = await server.open({ game: "holdem", options: { players: 2 }, seats: ["human", "human"] });
    const page = await sit(await visit(server.linkTo(table)), "Ada");
    await table.sit("Bo");
    await expect.poll(async () => (await table.state()).toMove).toBe(1);
    await table.move(1, "fold", (await table.state()).at);
    await page.locator("[part=last-hand]").waitFor();
    const kept = await page.evaluate(() => Object.values(sessionStorage).join());
    expect(kept).toContain('"fold"');
    expect(kept).not.toMatch(/"[2-9TJQKA][cdhs]"/);
  },
  SLOW,
);
