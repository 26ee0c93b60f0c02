import { WORKS } from "./works.ts";

// Measures the work named on the command line. A process for each keeps one work from shaping the code compiled for
// the next, and gives a profiler something small to run.
console.log(JSON.stringify(await WORKS[process.argv[2] ?? ""]?.()));
