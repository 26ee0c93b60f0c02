import { spawn } from "node:child_process";
import { once } from "node:events";

/** Lets the benchmark ask a server what it has used, and keeps the server from outliving it. */
const METER =
  'data:text/javascript,process.on("message", () => process.send(process.resourceUsage())).on("disconnect", () => process.exit())';

export interface ServerProcess {
  readonly origin: string;
  /** Of all its threads, and the kernel's work for it. */
  cpuSeconds(): Promise<number>;
  peakMegabytes(): Promise<number>;
  stop(): Promise<unknown>;
}

/** Runs this Node with `words`, which must start a server on loopback that prints its address. */
export async function startServer(words: readonly string[]): Promise<ServerProcess> {
  const child = spawn(process.execPath, ["--import", METER, ...words], {
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  const exited = once(child, "exit");
  const printed = String(child.stdout && (await Promise.race([once(child.stdout, "data"), exited])));
  const origin = /http:\S+/.exec(printed)?.[0];
  if (!origin) throw new Error(`${words.join(" ")} didn't start.`);

  async function usage(): Promise<NodeJS.ResourceUsage> {
    child.send("usage");
    return ((await once(child, "message")) as [NodeJS.ResourceUsage])[0];
  }
  return {
    origin,
    cpuSeconds: () => usage().then(({ userCPUTime, systemCPUTime }) => (userCPUTime + systemCPUTime) / 1e6),
    peakMegabytes: () => usage().then(({ maxRSS }) => maxRSS / 1024),
    stop: () => (child.kill("SIGKILL"), exited),
  };
}

export async function post<Answer>(address: string, body: object, token?: string): Promise<Answer> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await fetch(address, { method: "POST", headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${address}: ${await answer.text()}`);
  return (await answer.json()) as Answer;
}

/** A game of tic-tac-toe, with a socket for each seat. */
export interface Pair {
  /** Takes a square from 0 to 8. Settles when both seats have seen it marked, and says whether that ended the game. */
  mark(square: number): Promise<boolean>;
  close(): void;
}
