import { BENCHMARKS } from "./benchmarks.ts";

// Measures the benchmark named on the command line. A process for each keeps one benchmark from shaping the code compiled for
// the next, and gives a profiler something small to run.
console.log(JSON.stringify(await BENCHMARKS[process.argv[2] ?? ""]?.()));
