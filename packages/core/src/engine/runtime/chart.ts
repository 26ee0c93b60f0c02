import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { ParlourError } from "../../basics/errors.ts";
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
}

/** What one move does in one phase. */
export interface Dispatch {
  readonly event: unknown;
  readonly edges: readonly Edge[];
}

export interface Phase {
  readonly name: string;
  readonly isFinal: boolean;
  readonly on: Map<string, readonly Edge[]>;
  readonly always: Edge[];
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

// Keys that describe a state and change nothing about how it runs.
const NOTES = ["id", "description", "meta", "tags"];
const MACHINE_KEYS = [...NOTES, "context", "initial", "states", "version", "schemas", "types"];
const STATE_KEYS = [...NOTES, "type", "on", "always"];

/** Compiles the subset of XState that the stepper runs, and refuses anything else rather than run it wrongly. */
export function compileChart(machine: AnyStateMachine): Chart {
  const config = machine.config as { initial?: unknown; context?: unknown };
  refuseOtherKeys("The machine", config, MACHINE_KEYS);

  const nodes = Object.values(machine.root.states);
  const phases = new Map(nodes.map((node) => [node.key, emptyPhase(node)]));
  for (const node of nodes) {
    const phase = phaseNamed(phases, node.key);
    const compile = (transition: AnyTransitionDefinition): Edge => compileEdge(machine, phases, transition);
    for (const [event, transitions] of node.transitions) {
      if (event.includes("*")) throw unsupported(`State "${node.key}" has the wildcard event "${event}"`);
      phase.on.set(event, transitions.map(compile));
    }
    if (!phase.isFinal) phase.always.push(...(node.always ?? []).map(compile));
  }

  const { initial, context } = config;
  if (typeof initial !== "string") throw unsupported("The machine's initial state is not a plain name");
  if (typeof context !== "function")
    throw unsupported("The machine's context is not a function of its input");
  return {
    phases,
    initial: phaseNamed(phases, initial),
    createContext: (input) => (context as (args: { input: unknown }) => unknown)({ input }),
    copy: copyOf(machine),
  };
}

export function phaseNamed(phases: Chart["phases"], name: string): Phase {
  const phase = phases.get(name);
  if (!phase) throw new ParlourError("bad-game", `The chart has no state "${name}".`);
  return phase;
}

function emptyPhase(node: AnyStateNode): Phase {
  refuseOtherKeys(`State "${node.key}"`, node.config, STATE_KEYS);
  if (node.type !== "atomic" && node.type !== "final") {
    throw unsupported(`State "${node.key}" is of type "${node.type}"`);
  }
  return { name: node.key, isFinal: node.type === "final", on: new Map(), always: [], byMove: new Map() };
}

function compileEdge(
  machine: AnyStateMachine,
  phases: Chart["phases"],
  transition: AnyTransitionDefinition,
): Edge {
  const where = `A transition from "${transition.source.key}"`;
  const [target, ...otherTargets] = transition.target ?? [];
  if (!target || otherTargets.length > 0)
    throw unsupported(`${where} doesn't have exactly one target, which may be the same state`);

  const updates = transition.actions.map((name: unknown) => {
    if (typeof name !== "string") throw unsupported(`${where} has an action that is not a plain name`);
    const bare = bareUpdateOf(machine.implementations.actions[name]);
    if (!bare) throw unsupported(`The action "${name}" is not an update made with updatesOnCopies()`);
    return bare.change;
  });
  return {
    guard: compileGuard(machine, where, transition.guard),
    update: updates.length > 0 ? updates.reduce(oneAfterTheOther) : null,
    target: phaseNamed(phases, target.key),
  };
}

function oneAfterTheOther(first: Change, second: Change): Change {
  return (context, event) => {
    first(context, event);
    second(context, event);
  };
}

function compileGuard(machine: AnyStateMachine, where: string, name: unknown): Guard | null {
  if (name === undefined) return null;
  if (typeof name !== "string") throw unsupported(`${where} has a guard that is not a plain name`);
  const guard: unknown = machine.implementations.guards[name];
  // and(), or(), not() and stateIn() give functions that only XState can run, through their `check`.
  if (typeof guard !== "function" || "check" in guard) {
    throw unsupported(`The guard "${name}" is not a plain function`);
  }
  return guard as Guard;
}

function copyOf(machine: AnyStateMachine): BareUpdate["copy"] {
  const updates = Object.values(machine.implementations.actions).flatMap(
    (action) => bareUpdateOf(action) ?? [],
  );
  const [copy, otherCopy] = new Set(updates.map((update) => update.copy));
  if (otherCopy) throw unsupported("The updates copy the context in more than one way");
  // With no updates the context never changes, and can be shared.
  return copy ?? ((context) => context);
}

function refuseOtherKeys(where: string, config: object, allowed: readonly string[]): void {
  const other = Object.keys(config).find((key) => !allowed.includes(key));
  if (other !== undefined) throw unsupported(`${where} uses "${other}"`);
}

function unsupported(what: string): ParlourError {
  const subset =
    "flat states, on, always, final states, targeted transitions, named plain guards and named updates";
  return new ParlourError("bad-game", `${what}. A game's chart may use only ${subset}.`);
}
