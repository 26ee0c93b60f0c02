import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";

// A program leads a process group, so that its children can be ended with it. A second, tiny process kills that group
// as soon as its own input closes. So every way in which we might go is one case, even a thread that is terminated or
// a SIGKILL, where no handler of ours would run.
const KILL_GROUP_AT_END_OF_INPUT = 'read _; kill -s KILL -- "-$1" 2>/dev/null';

/** How long the last output of a program that has ended is waited for, in milliseconds. */
const TIME_TO_DRAIN = 500;

/** A running command and all that it starts. It keeps Node alive only while it is held. */
export interface ProcessGroup {
  readonly stdin: Socket;
  readonly stdout: Socket;
  readonly stderr: Socket;
  /** Settles once the program and its children are gone, with a sentence on how it ended. */
  readonly ended: Promise<string>;
  hold(isHeld: boolean): void;
  kill(): void;
}

export function startGroup([file = "", ...words]: readonly string[]): ProcessGroup {
  const settings = { detached: true, buffer: false, reject: false } as const;
  const program = execa(file, words, settings);
  // It shares our standard error, so whoever reads that to its end has waited for the killing too.
  const reaper =
    program.pid === undefined
      ? undefined
      : execa("sh", ["-c", KILL_GROUP_AT_END_OF_INPUT, "sh", String(program.pid)], {
          ...settings,
          stdio: ["pipe", "ignore", 2],
        });
  const [stdin, stdout, stderr] = program.stdio as unknown as [Socket, Socket, Socket];

  async function ending(): Promise<string> {
    if (!reaper) return `It can't be started: ${whyNot(await program)}`;
    await new Promise((resolve) => program.once("exit", resolve));
    reaper.stdin.end();
    // A child that has left the group may keep the pipes open.
    await Promise.all([reaper, Promise.race([program, setTimeout(TIME_TO_DRAIN, null, { ref: false })])]);
    const { exitCode, signalCode } = program;
    return signalCode ? `It was ended by ${signalCode}.` : `It exited with code ${exitCode ?? 0}.`;
  }

  const [lifeline] = (reaper?.stdio ?? []) as unknown as [Socket?];
  const pipes = reaper ? [stdin, stdout, stderr, lifeline] : [];
  for (const handle of [program, reaper, ...pipes]) handle?.unref();
  return {
    stdin,
    stdout,
    stderr,
    ended: ending(),
    hold(isHeld) {
      for (const handle of [program, reaper, pipes[1]]) handle?.[isHeld ? "ref" : "unref"]();
    },
    kill: () => void program.kill("SIGKILL"),
  };
}

function whyNot({ code, originalMessage }: { code?: string; originalMessage?: string }): string {
  if (code === "ENOENT") return "there is no such program.";
  return code === "EACCES"
    ? "permission to run it is denied."
    : `${originalMessage ?? "the system refused"}.`;
}
