import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { highFirst, playGame, random } from "@parlour/bots";
import { Deck, exploration, holdem, Random, replay, Session, ticTacToe, war } from "@parlour/core";
import { inAFolder, node, PARLOUR } from "./command.ts";
import { calledDown } from "./long-games.ts";
import { cpuSeconds, median } from "./measure.ts";
import { LEDUC_POKER } from "./benchmarks/solve.ts";
import { longMatch } from "./benchmarks/serve.ts";

/** The cost of some work at its usual size, and at ten times that. */
export interface Growth {
  readonly benchmark: string;
  readonly size: number;
  readonly usual: number;
  readonly tenfold: number;
  readonly unit: string;
}

type Cost = (size: number) => number | Promise<number>;

/** What a run of the command printed, its CPU time and its peak memory. */
interface Usage {
  readonly stdout: string;
  readonly milliseconds: number;
  readonly megabytes: number;
}

const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

/** Five cards that go round for ever when each winner collects high card first. */
const ENDLESS_DEAL = [
  ["6c", "4c"],
  ["3c", "5c", "2c"],
];

function parlour(words: readonly string[], input?: string): Usage {
  const { stdout, stderr } = node(["--import", REPORT_USAGE, PARLOUR, ...words], input);
  const used = JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "") as NodeJS.ResourceUsage;
  return {
    stdout,
    milliseconds: (used.userCPUTime + used.systemCPUTime) / 1000,
    megabytes: used.maxRSS / 1024,
  };
}

function peakMegabytes(call: string): Cost {
  return (games) =>
    inAFolder((folder) => {
      const flags = ["--jobs", "1", "--games", String(games), "--records", join(folder, "records")];
      return parlour([...call.split(" "), ...flags]).megabytes;
    });
}

function commandMilliseconds(call: string, lineOf: (index: number) => string | Promise<string>): Cost {
  return async (size) => {
    const lines = await Promise.all(Array.from({ length: size }, async (_, index) => lineOf(index)));
    return parlour(call.split(" "), lines.join("\n")).milliseconds;
  };
}

function cpuMilliseconds(work: (size: number) => unknown): Cost {
  return async (size) => {
    const began = cpuSeconds();
    await work(size);
    return 1000 * (cpuSeconds() - began);
  };
}

async function longWar(maxBattles: number): Promise<void> {
  const options = { deal: ENDLESS_DEAL, pickup: "choose", maxBattles } as const;
  const { view } = await playGame(war, { seats: [highFirst, highFirst], options, maxMoves: maxBattles });
  assert.equal(view.battles, maxBattles);
}

function longSession(moves: number): void {
  const session = new Session(war, { options: { deal: ENDLESS_DEAL, pickup: "choose", maxBattles: moves } });
  while (session.moveCount < moves) session.play(session.toMove === null ? "flip" : "collect high-first");
  assert.ok(session.undo());
}

/** Six bots at the table, with every move told and saved. */
function longHoldem(hands: number): number {
  return inAFolder((folder) => {
    const call = `play holdem 0 --bot caller --players 6 --stacks 1000000 --seed 1 --hands ${hands} --max-moves 1000000`;
    const save = join(folder, "save.json");
    const { milliseconds } = parlour([...call.split(" "), "--save", save]);
    assert.equal(replay(holdem, JSON.parse(readFileSync(save, "utf8"))).outcome?.reason, "hands-played");
    return milliseconds;
  });
}

async function writingHistories(hands: number): Promise<Usage> {
  return parlour(["replay", "-", "--phh"], JSON.stringify(await calledDown(hands)));
}

async function readingHistories(hands: number): Promise<number> {
  const { stdout: histories } = await writingHistories(hands);
  return inAFolder((folder) => {
    const file = join(folder, "hands.phhs");
    writeFileSync(file, histories);
    const { milliseconds, stdout } = parlour(["replay", file, "--json"]);
    assert.equal(stdout.trimEnd().split("\n").length, hands);
    return milliseconds;
  });
}

async function recordLine(index: number): Promise<string> {
  return JSON.stringify((await playGame(ticTacToe, { seats: [random, random], seed: String(index) })).record);
}

function handLine(index: number): string {
  const hand = Random.seeded(String(index)).shuffle(new Deck().cards).slice(0, 7);
  return hand.map((card) => card.code).join(" ");
}

/** Leduc poker with as many ranks as bring its tree nearest to a size. Each deal has 15 positions, and 75 for each board card. */
function solving(measure: "milliseconds" | "megabytes"): Cost {
  return (positions) => {
    const sizeOf = (ranks: number): number => 2 * ranks * (2 * ranks - 1) * (15 + 75 * (2 * ranks - 2));
    const miss = (ranks: number): number => Math.abs(sizeOf(ranks) - positions);
    const [ranks] = [3, 4, 5, 6, 7, 8, 9, 10].sort((one, other) => miss(one) - miss(other));
    return parlour(["solve", LEDUC_POKER, "--ranks", String(ranks), "--json"])[measure];
  };
}

const COSTS: [benchmark: string, size: number, unit: string, cost: Cost][] = [
  ["simulate --records, games", 50_000, "MB", peakMegabytes("simulate tic-tac-toe")],
  ["arena --records, games", 25_000, "MB", peakMegabytes("arena tic-tac-toe --bots tactical,random")],
  ["online match, games", 100, "ms", async (games) => (await longMatch(games)).playing],
  ["reopening it, games", 100, "ms", async (games) => (await longMatch(games)).reopening],
  ["replay, records", 1_000, "ms", commandMilliseconds("replay - --json", recordLine)],
  ["rank --file, hands", 10_000, "ms", commandMilliseconds("rank --file - --json", handLine)],
  ["play holdem, hands", 1_000, "ms", longHoldem],
  ["replay --phh, hands", 1_000, "ms", async (hands) => (await writingHistories(hands)).milliseconds],
  ["replay a .phhs, hands", 1_000, "ms", readingHistories],
  ["solve, positions", 26_000, "ms", solving("milliseconds")],
  ["solve, positions", 26_000, "MB", solving("megabytes")],
  ["one War, battles", 10_000, "ms", cpuMilliseconds(longWar)],
  ["one session, moves", 10_000, "ms", cpuMilliseconds(longSession)],
];

export async function growth(): Promise<Growth[]> {
  const rows: Growth[] = [];
  for (const [benchmark, size, unit, cost] of COSTS) {
    // Once unmeasured, to warm up.
    await cost(size);
    rows.push({ benchmark, size, unit, usual: await cost(size), tenfold: await cost(10 * size) });
  }
  return rows;
}

/** The median time to generate a 26 × 26 board, for the slowest mix of percentages in steps of 25. */
export function slowestBoardMilliseconds(): number {
  const steps = [0, 25, 50, 75, 100];
  const mixes = steps
    .flatMap((piles) =>
      steps.flatMap((mines) =>
        steps.flatMap((obstacles) => steps.map((passages) => ({ piles, mines, obstacles, passages }))),
      ),
    )
    .filter(({ piles, mines, obstacles, passages }) => piles + mines + obstacles + passages <= 100);
  const timeOf = (mix: object, seed: number): number => {
    const began = performance.now();
    exploration.start({ options: { ...mix, rows: 26, columns: 26 }, seed: String(seed) });
    return performance.now() - began;
  };
  return Math.max(...mixes.map((mix) => median(Array.from({ length: 15 }, (_, seed) => timeOf(mix, seed)))));
}
