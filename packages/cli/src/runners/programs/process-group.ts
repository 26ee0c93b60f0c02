import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";

// A program leads a process group, so that its children can be ended with it. A second, tiny process kills that group
// as soon as its own input closes. That covers every way in which this process can end, even a terminated thread
// or a SIGKILL, where no handler of ours would run.
const KILL_GROUP_AT_END_OF_INPUT = 'read group; read _; kill -s KILL -- "-$group" 2>/dev/null';
// The program names its group itself, before it begins. If we sent its id, we might be killed after starting it and before sending.
const NAME_GROUP_AND_RUN = 'echo $$ >&3; exec "$@" 3>&-';

/** A shell's exit codes for a command that it can't run. */
const WHY_NOT_STARTED = new Map([
  [126, "permission to run it is denied."],
  [127, "there is no such program."],
]);

/** How long the last output of a program that has ended is waited for, in milliseconds. */
const TIME_TO_DRAIN = 500;

interface Ending {
  /** A sentence. */
  readonly how: string;
  /** Whether it exited with code 0. */
  readonly isClean: boolean;
}

/** A running command and all that it starts. It keeps Node alive only while it is held. */
export interface ProcessGroup {
  readonly stdin: Socket;
  readonly stdout: Socket;
  readonly stderr: Socket;
  /** Settles once the program and its children are gone. */
  readonly ended: Promise<Ending>;
  isRunning(): boolean;
  hold(isHeld: boolean): void;
  kill(): void;
}

export function startGroup([file = "", ...words]: readonly string[]): ProcessGroup {
  // Windows has no groups. There Node has the system kill a process along with us, unless it is detached.
  const hasGroups = process.platform !== "win32";
  const settings = { detached: hasGroups, cleanup: false, buffer: false, reject: false } as const;
  // It shares our standard error, so whoever reads that to its end has waited for the killing too.
  const reaper = hasGroups
    ? execa("sh", ["-c", KILL_GROUP_AT_END_OF_INPUT], { ...settings, stdio: ["pipe", "ignore", 2] })
    : undefined;
  const program = reaper
    ? execa("sh", ["-c", NAME_GROUP_AND_RUN, "sh", file, ...words], {
        ...settings,
        stdio: ["pipe", "pipe", "pipe", reaper.stdin],
      })
    : execa(file, words, settings);
  const [stdin, stdout, stderr] = program.stdio as unknown as [Socket, Socket, Socket];
  const [lifeline] = (reaper?.stdio ?? []) as unknown as [Socket?];

  async function ending(): Promise<string> {
    if (program.pid !== undefined) await new Promise((resolve) => program.once("exit", resolve));
    lifeline?.end();
    if (program.pid === undefined)
      return `It can't be started: ${(await program).originalMessage ?? "the system refused"}.`;
    // A child that has left the group may keep the pipes open.
    await Promise.all([reaper, Promise.race([program, setTimeout(TIME_TO_DRAIN, null, { ref: false })])]);
    const { exitCode, signalCode } = program;
    if (signalCode) return `It was ended by ${signalCode}.`;
    const whyNot = stdout.bytesRead === 0 && WHY_NOT_STARTED.get(exitCode ?? 0);
    return whyNot ? `It can't be started: ${whyNot}` : `It exited with code ${exitCode ?? 0}.`;
  }

  // Where the system refused a process, its pipes are only stand-ins.
  const pipes = program.pid === undefined ? [] : [stdin, stdout, stderr, lifeline];
  for (const handle of [program, reaper, ...pipes]) handle?.unref();
  return {
    stdin,
    stdout,
    stderr,
    ended: ending().then((how) => ({ how, isClean: program.exitCode === 0 })),
    isRunning: () => program.exitCode === null && program.signalCode === null,
    hold(isHeld) {
      for (const handle of [program, reaper, pipes[1]]) handle?.[isHeld ? "ref" : "unref"]();
    },
    kill: () => void program.kill("SIGKILL"),
  };
}
