import {
  createActor,
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type InspectionEvent,
} from "xstate";
import { messageOf, ParlourError } from "../../basics/errors.ts";
import { compileChart, phaseNamed } from "./chart.ts";
import { settle } from "./edges.ts";
import type { GameTypes, State, Step, Transition } from "../definition/types.ts";

export type Snapshot<T extends GameTypes> = Pick<AnyMachineSnapshot, "status" | "can"> & State<T>;

export type Microstep<T extends GameTypes> = Step<T> & { readonly transition: Transition };

type InspectedStep = Extract<InspectionEvent, { type: "@xstate.microstep" }>;

const SUSPICIOUS_CHAIN_LENGTH = 1000;

/**
 * An XState actor that reports what `send` keeps quiet about: the transient states that an event passed through,
 * and any error on the way.
 */
export class WatchedActor<T extends GameTypes> {
  readonly #machine: AnyStateMachine;
  #actor: AnyActor;
  #inspected: InspectedStep[] = [];
  /** How many `always` transitions the latest event has led through. */
  #chainLength = 0;

  constructor(machine: AnyStateMachine, input: unknown) {
    this.#machine = machine;
    this.#actor = this.#spawn({ input });
    this.#throwIfFailed();
  }

  get snapshot(): Snapshot<T> {
    return this.#actor.getSnapshot() as Snapshot<T>;
  }

  /** Starts afresh from a state in which this machine has rested, on either runner. */
  restore({ value, context }: State<T>): void {
    this.#actor = this.#spawn({ snapshot: this.#machine.resolveState({ value, context }) });
  }

  /** The steps that the event caused: none if the chart ignored it. After an error the game stands as it did. */
  send(event: T["event"]): Microstep<T>[] {
    const start = this.snapshot;
    this.#inspected = [];
    this.#chainLength = 0;
    this.#actor.send(event);
    this.#throwIfFailed(start);

    let previous: State<T> = start;
    return this.#inspected.flatMap(({ snapshot, _transitions: [taken] }) => {
      if (!taken) return [];
      const next = snapshot as unknown as State<T>;
      // Compiling the chart has shown that its guards and actions are all plain names.
      const guard = (taken.guard ?? null) as string | null;
      const transition = { from: previous.value, to: next.value, guard, updates: taken.actions as string[] };
      const step = { before: previous.context, after: next.context, event, transition };
      previous = next;
      return step;
    });
  }

  #spawn(from: { input: unknown } | { snapshot: AnyMachineSnapshot }): AnyActor {
    const actor = createActor(this.#machine, {
      ...from,
      inspect: (inspection) => {
        if (inspection.type !== "@xstate.microstep") return;
        this.#inspected.push(inspection);
        this.#watchForLoop(inspection);
      },
    });
    // With no error listener, XState would throw the error again from a timer.
    actor.subscribe({ error: () => undefined });
    return actor.start();
  }

  /**
   * XState gives up in silence on an `always` that changes nothing, and keeps a snapshot for each turn of any other
   * loop until memory runs out. So the stepper's code goes ahead on a copy, and throws if it finds no end.
   */
  #watchForLoop(step: InspectedStep): void {
    const [taken] = step._transitions;
    if (taken?.eventType !== "") return;
    const changesNothing = taken.actions.length === 0 && taken.target?.[0] === taken.source;
    if (++this.#chainLength !== SUSPICIOUS_CHAIN_LENGTH && !changesNothing) return;
    const { phases, copy } = compileChart(this.#machine);
    const { value, context } = step.snapshot as unknown as State<T>;
    settle(phaseNamed(phases, value), { context: copy(context), event: step.event }, this.#chainLength);
  }

  #throwIfFailed(lastGood?: Snapshot<T>): void {
    const { status, error } = this.#actor.getSnapshot() as { status: string; error: unknown };
    if (status !== "error") return;
    if (lastGood) this.restore(lastGood);
    if (error instanceof ParlourError && error.code === "bad-game") throw error;
    throw new ParlourError("bad-game", `The game's machine failed: ${messageOf(error)}`, { cause: error });
  }
}
