import type { AnyStateMachine, AnyTransitionDefinition } from "xstate";
import { ParlourError } from "../../basics/errors.ts";
import { checkIsPlain, exactCopy } from "../definition/context.ts";
import { bareUpdateOf, type BareUpdate } from "../definition/update.ts";

/** What XState hands a guard. */
export interface Asked {
  readonly context: unknown;
  readonly event: unknown;
}

type Guard = (asked: Asked) => boolean;
type Change = BareUpdate["change"];

export interface Edge {
  readonly guard: Guard | null;
  /** All of its updates, in order. */
  readonly update: Change | null;
  readonly target: Phase;
  /** The edge to try if the guard fails. */
  readonly otherwise: Edge | null;
}

/** What one move does in one phase. */
export interface Dispatch {
  readonly event: unknown;
  readonly edge: Edge | null;
}

export interface Phase {
  readonly name: string;
  readonly isFinal: boolean;
  readonly on: Map<string, Edge | null>;
  always: Edge | null;
  /** Filled in as moves are met. */
  readonly byMove: Map<string, Dispatch>;
}

/** A machine with every name looked up, so that the stepper only follows references. */
export interface Chart {
  readonly phases: ReadonlyMap<string, Phase>;
  readonly initial: Phase;
  readonly createContext: (input: unknown) => unknown;
  readonly copy: BareUpdate["copy"];
}

/** Compiles a machine that `checkChart` would pass. `watch` may wrap each transition's updates, and is given their names. */
export function compileChart(
  machine: AnyStateMachine,
  watch: (update: Change, names: readonly string[]) => Change = (update) => update,
): Chart {
  const { actions, guards } = machine.implementations;
  const nodes = Object.values(machine.root.states);
  const phases = new Map<string, Phase>(
    nodes.map(({ key, type }) => [
      key,
      { name: key, isFinal: type === "final", on: new Map(), always: null, byMove: new Map() },
    ]),
  );

  function compile([transition, ...later]: readonly AnyTransitionDefinition[]): Edge | null {
    if (!transition) return null;
    const names = transition.actions as string[];
    const changes = names.flatMap((name) => bareUpdateOf(actions[name])?.change ?? []);
    return {
      guard: transition.guard === undefined ? null : (guards[transition.guard as string] as Guard),
      update: changes.length > 0 ? watch(changes.reduce(oneAfterTheOther), names) : null,
      target: phaseNamed(phases, transition.target?.[0]?.key ?? ""),
      otherwise: compile(later),
    };
  }

  for (const node of nodes) {
    const phase = phaseNamed(phases, node.key);
    for (const [event, transitions] of node.transitions) phase.on.set(event, compile(transitions));
    if (!phase.isFinal) phase.always = compile(node.always ?? []);
  }

  const { initial, context } = machine.config as {
    initial: string;
    context: (args: { input: unknown }) => object;
  };
  // With no updates the context never changes, and can be shared.
  const copy = Object.values(actions).map(bareUpdateOf).find(Boolean)?.copy ?? ((same): unknown => same);
  let isKnownToBePlain = false;
  return {
    phases,
    initial: phaseNamed(phases, initial),
    createContext(input) {
      const created = context({ input });
      if (!isKnownToBePlain) checkIsPlain(created);
      isKnownToBePlain = true;
      return created;
    },
    copy: (old) => exactCopy(old as object, copy as (old: object) => object),
  };
}

export function phaseNamed(phases: Chart["phases"], name: string): Phase {
  const phase = phases.get(name);
  if (!phase) throw new ParlourError("bad-game", `The chart has no state "${name}".`);
  return phase;
}

function oneAfterTheOther(first: Change, second: Change): Change {
  return (context, event) => {
    first(context, event);
    second(context, event);
  };
}
