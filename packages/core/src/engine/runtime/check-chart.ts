import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { ParlourError } from "../../basics/errors.ts";
import { bareUpdateOf } from "../definition/update.ts";

// Keys that describe a state and change nothing about how it runs.
const NOTES = ["id", "description", "meta", "tags"];
const MACHINE_KEYS = [...NOTES, "context", "initial", "states", "version", "schemas", "types"];
const STATE_KEYS = [...NOTES, "type", "on", "always"];

/** Refuses whatever is outside the subset of XState that the stepper runs, rather than run it wrongly. */
export function checkChart(machine: AnyStateMachine): void {
  const config = machine.config as { initial?: unknown; context?: unknown };
  refuseOtherKeys("The machine", config, MACHINE_KEYS);
  const nodes = Object.values(machine.root.states);
  nodes.forEach(checkState);
  for (const node of nodes) {
    const always = node.type === "final" ? [] : (node.always ?? []);
    for (const transition of [...node.transitions.values(), always].flat())
      checkTransition(machine, transition);
  }
  if (typeof config.initial !== "string")
    throw unsupported("The machine's initial state is not a plain name");
  if (typeof config.context !== "function")
    throw unsupported("The machine's context is not a function of its input");

  const copies = Object.values(machine.implementations.actions).flatMap(
    (action) => bareUpdateOf(action)?.copy ?? [],
  );
  if (new Set(copies).size > 1) throw unsupported("The updates copy the context in more than one way");
}

function checkState({ key, config, type, transitions }: AnyStateNode): void {
  refuseOtherKeys(`State "${key}"`, config, STATE_KEYS);
  if (type !== "atomic" && type !== "final") throw unsupported(`State "${key}" is of type "${type}"`);
  const wildcard = [...transitions.keys()].find((event) => event.includes("*"));
  if (wildcard !== undefined) throw unsupported(`State "${key}" has the wildcard event "${wildcard}"`);
}

function checkTransition({ implementations }: AnyStateMachine, transition: AnyTransitionDefinition): void {
  const where = `A transition from "${transition.source.key}"`;
  if (transition.target?.length !== 1) {
    throw unsupported(`${where} doesn't have exactly one target, which may be the same state`);
  }
  for (const name of transition.actions as unknown[]) {
    if (typeof name !== "string") throw unsupported(`${where} has an action that is not a plain name`);
    if (!bareUpdateOf(implementations.actions[name])) {
      throw unsupported(`The action "${name}" is not an update made with updatesOnCopies()`);
    }
  }
  const name: unknown = transition.guard;
  if (name === undefined) return;
  if (typeof name !== "string") throw unsupported(`${where} has a guard that is not a plain name`);
  const guard: unknown = implementations.guards[name];
  // and(), or(), not() and stateIn() give functions that only XState can run, through their `check`.
  if (typeof guard !== "function" || "check" in guard)
    throw unsupported(`The guard "${name}" is not a plain function`);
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
