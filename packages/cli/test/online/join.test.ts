import { once } from "node:events";
import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PAIR } from "../../../server/test/caller.ts";
import { inTerminal } from "../terminal.ts";
import { KUHN_POKER, launch, newFolder, serve, userAt } from "./server-process.ts";

function piped(words, answers, home) {
  const command = launch(["join", ...words], home);
  command.child.stdin.end(answers.map((answer) => `${answer}\n`).join(""));
  return command.ended;
}

test("a person plays a bot of their own through pipes, returns to the seat, and is watched", async () => {
  const [server, home] = [await serve(), newFolder()];
  const table = await server.open();
  const link = server.linkTo(table);
  writeFileSync(
    join(home, "first.mjs"),
    'export default { name: "first", choose: ({ moves }) => moves[0] };',
  );
  const firstVisit = piped([link, "--name", "Ada"], ["a3", "a3", "undo"], home);
  await expect.poll(table.state).toMatchObject({ seats: [{ name: "Ada" }, {}] });
  const [bot, spectator] = [piped([link, "--bot", "./first.mjs"], [], home), piped([link, "--watch"], [])];
  expect(await firstVisit).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/can see every card\.\nWaiting for 1 more player[^]*taken[^]*no undo/),
    stderr: "Standard input ended in mid-game. Your seat is kept.\n",
  });
  expect(await piped([link], [])).toMatchObject({
    status: 1,
    stderr: "Every seat is taken. To watch, add --watch.\n",
  });
  await expect.poll(table.state).toMatchObject({ at: 2 });

  const secondVisit = await piped([link, "--name", "Ada"], ["b3", "c3", "n"], home);
  expect(secondVisit.stdout).not.toContain("seed");
  for (const ended of [secondVisit, await bot, await spectator])
    expect(ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Score: Ada has 1") });
  expect((await piped([link, "--name", "Ada", "--leave"], [], home)).status).toBe(0);
  expect((await table.state()).seats).toMatchObject([{ isTaken: false }, { isTaken: true }]);
});

test("in a terminal, a question gives way to another's move and to a lost connection, and a rematch is agreed", async () => {
  const server = await serve();
  const table = await server.open({ ...PAIR, game: "dice", options: { counter: 2 }, turnSeconds: 600 });
  await table.sit("Bo");
  const terminal = inTerminal(["join", server.linkTo(table)], { env: userAt(newFolder()) });
  await terminal.shows(/Your name:/);
  terminal.press("Ada\r");
  await terminal.shows(/Press any key to roll/);
  await table.move(0, "roll", 0);
  await terminal.shows(/rolls[^]*Press any key to roll[^\n]*$/);
  expect(terminal.text().match(/Press any key/g)).toHaveLength(1);

  await server.kill();
  await terminal.shows(/connection is lost[^]*Press any key/);
  terminal.press(" ");
  await server.again();
  await expect.poll(table.state).toMatchObject({ at: 2 });
  await terminal.shows(/Connected again/);
  let state = await table.state();
  while (state.status === "playing") state = (await table.move(0, "roll", state.at)).data;
  await terminal.shows(/Play again\? \(y\/n\)$/);
  terminal.press("y\r");
  await terminal.shows(/Waiting for Bo \(away\)/);
  await table.rematch(0, state.at);
  await terminal.shows(/Play again[^]*Press any key to roll/);
  terminal.press("q");
  expect(await terminal.exitCode).toBe(0);
});

test("a newcomer's first game is announced, though it has the number of the game before", async () => {
  const server = await serve();
  const table = await server.open();
  await table.sit("Bo");
  const terminal = inTerminal(["join", server.linkTo(table), "--name", "Ada"], { env: userAt(newFolder()) });
  await terminal.shows(/Tic-tac-toe[^]*Waiting for Bo/);
  await table.leave(0);
  await terminal.shows(/Play again/);
  await table.sit("Cy");
  terminal.press("y");
  await terminal.shows(/Play again[^]*\n\nTic-tac-toe\n[^]*Waiting for Cy/);
});

test("the Hearts table is drawn again when the pass is revealed, whoever leads", async () => {
  const server = await serve();
  const table = await server.open({ game: "hearts", seats: Array(4).fill("human") });
  await table.sit("Bo");
  const terminal = inTerminal(["join", server.linkTo(table), "--name", "Ada"], { env: userAt(newFolder()) });
  await terminal.shows(/Waiting for 2 more/);
  for (const name of ["Cy", "Di"]) await table.sit(name);
  await terminal.shows(/Ada, pass three cards/);
  // The two of clubs leads. Ada passes it on if she has it, and isn't given it.
  const others = [0, 2, 3];
  const picks = await Promise.all(others.map(async (seat) => (await table.state(seat)).pick.from));
  const hand = /^ ((?:\w\w ){12}\w\w)$/m.exec(terminal.text())[1].split(" ");
  terminal.press(`pass ${hand.slice(0, 3).join(" ")}\r`);
  await terminal.shows(/Waiting for .*Bo/);
  for (const [index, seat] of others.entries()) {
    const pass = picks[index].filter((card) => card !== "2c").slice(0, 3);
    await table.move(seat, `pass ${pass.join(" ")}`, (await table.state()).at);
  }
  expect((await table.state()).toMove).not.toBe(1);
  await terminal.shows(/Trick 1[^]*Passed to Cy[^]*Waiting for/);
}, 120_000);

test("a seat is not lost with the answer that gave it", async () => {
  const [server, home] = [await serve(), newFolder()];
  const table = await server.open();
  const losingAnswersToPosts = createServer((asked, reply) => {
    const { method, headers, url } = asked;
    asked.pipe(
      request(server.origin + url, { method, headers }, (answer) => {
        if (method === "POST") reply.destroy();
        else answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
      }),
    );
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void losingAnswersToPosts.close());
  await once(losingAnswersToPosts, "listening");
  const link = `http://127.0.0.1:${losingAnswersToPosts.address().port}/t/${table.id}`;

  expect((await piped([link, "--name", "Ada"], [], home)).status).toBe(1);
  expect((await table.state()).seats[0]).toMatchObject({ name: "Ada", isTaken: true });
  expect(await piped([link, "--leave"], [], home)).toMatchObject({ status: 0 });
  expect((await table.state()).seats[0].isTaken).toBe(false);
});

test("a kept seat is found again before and after one that was cut short", async () => {
  const [server, home] = [await serve(), newFolder()];
  const table = await server.open();
  const link = server.linkTo(table);
  async function sit(name, seat) {
    const { child, ended } = launch(["join", link, "--name", name], home);
    await expect.poll(async () => (await table.state()).seats[seat].isTaken).toBe(true);
    child.kill();
    await ended;
  }
  await sit("Ada", 0);
  const kept = readdirSync(home, { recursive: true }).find((path) => path.endsWith(".jsonl"));
  appendFileSync(join(home, kept), `\n{"name":"Cy","tok`);
  await sit("Bo", 1);
  for (const name of ["Ada", "Bo"])
    expect((await piped([link, "--name", name, "--leave"], [], home)).status).toBe(0);
});

test("a wrong link, game or bot takes no seat, and a bot that fails keeps its own", async () => {
  const [server, home] = [await serve(["--game", KUHN_POKER]), newFolder()];
  const table = await server.open({ game: "kuhn-poker", seats: ["human", "random"] });
  const link = server.linkTo(table);
  for (const [words, status, cause] of [
    [["somewhere"], 2, /is not a table's link/],
    [[server.linkTo({ id: "0" })], 1, /no such table/],
    [[link], 1, /"kuhn-poker". Give its module with --game/],
    [[link, "--game", KUHN_POKER, "--bot", "nobody"], 2, /no bot "nobody"/],
  ]) {
    expect(await piped(words, [])).toMatchObject({ status, stderr: expect.stringMatching(cause) });
  }
  expect((await table.state()).status).toBe("waiting");

  writeFileSync(join(home, "bad.mjs"), 'export default { name: "bad", choose: () => "dance" };');
  const words = [link, "--game", KUHN_POKER, "--name", "Mine", "--bot"];
  expect(await piped([...words, "./bad.mjs"], [], home)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("dance"),
  });
  expect((await piped([...words, "random"], [], home)).status).toBe(0);
  expect((await table.state()).outcome.reason).not.toBe("forfeit");
});

test("a saved strategy takes no seat at a table with other options", async () => {
  const [server, home] = [await serve(["--pause", "0"]), newFolder()];
  await launch(["solve", "tic-tac-toe", "--save", "best.json"], home).ended;
  const plan = { ...PAIR, seats: ["random", "human"] };
  const other = await server.open({ ...plan, options: { occupied: "forfeit" } });
  expect(await piped([server.linkTo(other), "--bot", "best.json"], [], home)).toMatchObject({
    status: 1,
    stderr: 'best.json: It was solved for other options: {"occupied":"retry"}.\n',
  });
  expect((await other.state()).status).toBe("waiting");
  const same = await server.open(plan);
  expect((await piped([server.linkTo(same), "--bot", "best.json"], [], home)).status).toBe(0);
});

test("a Python program plays a seat", async () => {
  const server = await serve(["--pause", "0"]);
  const table = await server.open({ ...PAIR, seats: ["perfect", "human"] });
  const starter = join(import.meta.dirname, "../../../../examples/starter.py");
  expect(await piped([server.linkTo(table), "--bot", starter], [])).toMatchObject({ status: 0, stderr: "" });
  expect((await table.state()).outcome.reason).not.toBe("forfeit");
});

test("a host without a keyboard starts, reads the standings, moves a seat and removes a player, a request at a time", async () => {
  const server = await serve();
  const table = await server.open({
    game: "holdem",
    options: { players: 3 },
    seats: ["human", "human", "human"],
  });
  const [link, home] = [server.linkTo(table), newFolder()];
  const first = launch(["join", link, "--name", "Ada"], home);
  await expect.poll(() => first.seen.stdout).toMatch(/Start when your friends are seated/);
  await table.sit("Bo");
  const ask = (...words) => piped([link, ...words], [], home);
  expect(await ask("end")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"start".*"remove Bo"/),
  });
  expect(await ask("start")).toMatchObject({ status: 0 });
  await expect.poll(() => first.seen.stdout).toMatch(/Ada starts the game/);
  expect((await ask("standings")).stdout).toMatch(/^1\. \w+: 0 \(bought 200, has 200\)/);

  const seatLink = /http\S+#seat=\w+/.exec((await ask("move-seat")).stdout)[0];
  const second = newFolder();
  launch(["join", seatLink], second);
  await expect.poll(async () => (await ask("standings")).stderr).toMatch(/no seat/);
  expect(await piped([link, "remove", "bo"], [], second)).toMatchObject({ status: 0 });
  expect((await table.state()).seats[1].isTaken).toBe(false);
}, 120_000);

test("q quits while a move is waiting to be sent", async () => {
  const server = await serve();
  const table = await server.open();
  const terminal = inTerminal(["join", server.linkTo(table), "--name", "Ada"]);
  await terminal.shows(/Waiting for 1 more/);
  await table.sit("Bo");
  await terminal.shows(/which square/);
  await server.kill();
  await terminal.shows(/connection is lost[^]*which square/);
  await expect.poll(() => (terminal.press("b2\r"), terminal.text()), { interval: 1500 }).toMatch(/Sending…/);
  terminal.press("q");
  expect(await terminal.exitCode).toBe(0);
}, 120_000);

test("a link to a seat is refused on a device that has another, and still works afterwards", async () => {
  const server = await serve();
  const table = await server.open({ game: "war", options: { players: 3 }, seats: Array(3).fill("human") });
  const [link, home] = [server.linkTo(table), newFolder()];
  const host = launch(["join", link], home);
  await expect.poll(() => host.seen.stdout, { timeout: 30_000 }).toMatch(/Waiting for 2 more/);
  await table.sit("Bo");
  const seatLink = /http\S+#seat=\w+/.exec((await piped([link, "hand-over", "Bo"], [], home)).stdout)[0];
  expect(await piped([seatLink], [], home)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already has another seat/),
  });
  launch(["join", seatLink]);
  await expect.poll(async () => (await table.state()).seats[1].present, { timeout: 30_000 }).toBe(true);
}, 120_000);

test("a module's bot remembers its game on a server, and knows its partner when it plays for someone who left", async () => {
  const module = join(newFolder(), "partners.mjs");
  writeFileSync(
    module,
    `import { defineGame, hearts } from "@parlour/core";
    export default defineGame({ ...hearts, rules: { ...hearts.rules, id: "partners", teams: () => [[0, 2], [1, 3]] } });
    export const bots = [{ name: "counter", isDefault: true, create() {
      let turns = 0;
      return { choose: ({ seat, teams, moves }) => (console.log(seat, ++turns, String(teams)), moves[0]) };
    } }];`,
  );
  const server = await serve(["--game", module, "--pause", "0"]);
  const table = await server.begin({ game: "partners", seats: ["human", "counter", "human", "counter"] });
  await table.leave(0);
  await expect
    .poll(
      async () => {
        const { moves, at } = await table.state(2);
        if (moves.length > 0) await table.move(2, moves[0], at);
        return server.seen.stderr.split("\n");
      },
      { timeout: 60_000 },
    )
    .toEqual(expect.arrayContaining(["0 3 0,2,1,3", "1 3 0,2,1,3"]));
}, 120_000);
