import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { node } from "./command.ts";
import { growth, slowestBoardMilliseconds } from "./growth.ts";
import type { Row } from "./measure.ts";
import { BENCHMARKS } from "./benchmarks.ts";
import { checkEverySevenCardHand } from "./benchmarks/poker.ts";

const ONE_BENCHMARK = fileURLToPath(new URL("one-benchmark.js", import.meta.url));
const GROWTH = "growth";
/** Each of these takes a minute or more, and runs only when it is named. */
const ON_REQUEST = [GROWTH, "serve-idle", "program-bot", "jobs"];

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((word) => word !== "--"),
  options: { json: { type: "boolean" } },
  allowPositionals: true,
});
const everything = [...Object.keys(BENCHMARKS), GROWTH];
const wanted = positionals.length > 0 ? positionals : everything.filter((name) => !ON_REQUEST.includes(name));
const stranger = wanted.find((benchmark) => !everything.includes(benchmark));
if (stranger !== undefined) {
  console.error(`There is no benchmark "${stranger}". There are ${everything.join(", ")}.`);
  process.exit(2);
}

function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Everything but the rows goes to standard error under --json. */
const tell = values.json ? console.error : console.log;

function printLine(cells: readonly string[], widths: readonly number[]): void {
  const padded = cells.map((cell, column) => {
    const width = widths[column] ?? 0;
    return width < 0 ? cell.padEnd(-width) : cell.padStart(width);
  });
  tell(padded.join("  ").trimEnd());
}

function printBenchmarks(): void {
  const widths = [-12, 11, 11, -12, 7];
  if (!values.json) printLine(["Benchmark", "Parlour", "Peer", "", "Ratio", "Beside"], widths);
  for (const benchmark of wanted.filter((name) => name !== GROWTH)) {
    const row = JSON.parse(node([ONE_BENCHMARK, benchmark]).stdout) as Row;
    const ratio = row.unit === "ms" ? `+${figure(row.ours - row.peer)} ms` : `${figure(row.ratio)}×`;
    if (values.json) console.log(JSON.stringify(row));
    else printLine([benchmark, figure(row.ours), figure(row.peer), row.unit, ratio, row.beside], widths);
  }
}

async function printGrowth(): Promise<void> {
  const widths = [-26, 7, 10, 10, 6];
  printLine(["Growth", "Size", "Cost", "At 10×", "Factor"], widths);
  for (const { benchmark, size, usual, tenfold, unit } of await growth()) {
    printLine(
      [
        benchmark,
        figure(size),
        `${figure(usual)} ${unit}`,
        `${figure(tenfold)} ${unit}`,
        (tenfold / usual).toFixed(1),
      ],
      widths,
    );
  }
  tell(`\nThe slowest 26 × 26 board is generated in ${figure(slowestBoardMilliseconds())} ms.`);
}

tell(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}\n`,
);
printBenchmarks();
if (wanted.includes(GROWTH)) {
  tell("");
  await printGrowth();
}
if (positionals.length === 0) {
  tell(
    `All ${checkEverySevenCardHand().toLocaleString("en")} seven-card hands give the known total for each category.`,
  );
}
