import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, run } from "./checkout.ts";

// Tries what a user would get, in empty folders outside the checkout. It needs a build first.

const NOT_SOURCE = ["node_modules", "dist", ".git", ".turbo"];
const QUIETLY = ["--no-audit", "--no-fund", "--loglevel=error"];
const scratch = mkdtempSync(join(tmpdir(), "parlour-packages-"));

function step(title: string, work: () => void): void {
  console.log(title);
  work();
}

function copySource(from: string, to: string): void {
  cpSync(from, to, {
    recursive: true,
    filter: (path) => path === from || !NOT_SOURCE.includes(basename(path)),
  });
}

/** A TypeScript game in worker threads needs every part that the command's bundle leaves out. */
function tryCommand(parlour: string, folder: string): void {
  assert.match(run(parlour, ["play", "tic-tac-toe"], folder, "1\n4\n2\n5\n3\nn\n"), /wins the game/);
  assert.match(
    run(parlour, ["simulate", "./connect-four.ts", "--games", "50", "--jobs", "2"], folder),
    /Connect Four: 50 games/,
  );
  // The value of Kuhn poker to the first seat is -1/18.
  assert.match(run(parlour, ["solve", "./kuhn-poker.ts"], folder), /first seat +-0\.05[56]/);
}

/** The server needs its pages, a built SQLite, and a thread for its bots. */
async function tryServer(parlour: string, folder: string): Promise<void> {
  const words = ["serve", "--port", "0", "--pause", "0", "--database", "tables.db"];
  const server = spawn(parlour, words, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const origin = /http:\S+/.exec(String(await Promise.race([once(server.stdout, "data"), exited])))?.[0];
    assert.ok(origin, "parlour serve printed no address.");
    for (const path of [
      "",
      "t/any",
      "lobby.js",
      "table.js",
      "pages.css",
      "parlour-online.js",
      "holdem-game.js",
    ])
      assert.equal((await fetch(`${origin}/${path}`)).status, 200, `/${path} is missing.`);
    const opened = await fetch(`${origin}/api/tables`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ game: "tic-tac-toe", seats: ["human", "perfect"] }),
    });
    const { url } = (await opened.json()) as { url: string };
    const home = [`HOME=${folder}`, `XDG_DATA_HOME=${folder}`];
    assert.match(run("env", [...home, parlour, "join", url, "--bot", "perfect"], folder), /draw/i);
  } finally {
    server.kill();
    await exited;
  }
}

async function checkTarballs(): Promise<void> {
  const project = join(scratch, "project");
  const tools = join(ROOT, "tools");
  run("pnpm", ["--filter", "./packages/*", "pack", "--pack-destination", scratch], ROOT);
  const tarballs = readdirSync(scratch).map((name) => join(scratch, name));
  assert.equal(tarballs.length, readdirSync(join(ROOT, "packages")).length);

  step("publint, and are the types wrong?", () => {
    for (const tarball of tarballs) {
      run("pnpm", ["exec", "publint", "run", "--strict", tarball], tools);
      run("pnpm", ["exec", "attw", "--profile", "esm-only", "--no-definitely-typed", tarball], tools);
    }
  });
  step("Installing the tarballs beside the examples", () => {
    copySource(join(ROOT, "examples"), project);
    rmSync(join(project, "tsconfig.json"));
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    run("npm", ["install", ...QUIETLY, ...tarballs, "xstate@5", "vitest@4", "vite@8"], project);
  });
  step("Playing with the command", () => {
    tryCommand(join(project, "node_modules/.bin/parlour"), project);
  });
  console.log("Serving a table, and joining it");
  await tryServer(join(project, "node_modules/.bin/parlour"), project);
  step("Testing an own bot and an own game with vitest", () =>
    run("npx", ["vitest", "run", "--testTimeout=120000"], project),
  );
  step("Bundling <war-game> with Vite", () => {
    mkdirSync(join(project, "war"));
    const page =
      '<script type="module">import "@parlour/web-components/war-game";</script><war-game></war-game>';
    writeFileSync(join(project, "war/index.html"), page);
    run("npx", ["vite", "build", "war"], project);
    const assets = join(project, "war/dist/assets");
    const bundle = readdirSync(assets)
      .map((name) => readFileSync(join(assets, name), "utf8"))
      .join("");
    assert.match(bundle, /spyStrikes/);
    assert.doesNotMatch(bundle, /lineIsFull|royal-flush/, "Importing one game bundled another.");
  });
  step("Bundling the own games' elements", () => run("npx", ["vite", "build"], project));
}

/** The README's way to put `parlour` on the PATH, with a prefix that keeps it off this machine's. */
async function checkGitUrl(): Promise<void> {
  console.log("Installing from a git URL");
  const [repository, prefix, home] = [
    join(scratch, "repository"),
    join(scratch, "global"),
    join(scratch, "home"),
  ];
  copySource(ROOT, repository);
  const identity = [
    "-c",
    "user.name=Parlour",
    "-c",
    "user.email=parlour@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const words of [["init"], ["add", "."], [...identity, "commit", "--message", "Try it"]])
    run("git", words, repository);
  const url = `git+${pathToFileURL(repository).href}`;
  run("npm", ["install", ...QUIETLY, "--global", "--install-links", "--prefix", prefix, url], scratch);
  for (const game of ["connect-four.ts", "kuhn-poker.ts"])
    cpSync(join(ROOT, "examples", game), join(home, game));
  tryCommand(join(prefix, "bin/parlour"), home);
  await tryServer(join(prefix, "bin/parlour"), home);
}

try {
  await checkTarballs();
  await checkGitUrl();
  console.log("The packages work from outside.");
} finally {
  rmSync(scratch, { recursive: true });
}
