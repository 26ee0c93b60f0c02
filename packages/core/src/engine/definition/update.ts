import { assign, type ActionFunction, type EventObject, type MachineContext } from "xstate";

/** What an update carries for the stepper, which owns its context and needs no copy for each change. */
export interface BareUpdate<Context = unknown, Event = unknown> {
  readonly change: (draft: Context, event: Event) => void;
  readonly copy: (context: Context) => Context;
}

type Update<Context extends MachineContext, Event extends EventObject> = ActionFunction<
  Context,
  Event,
  Event,
  undefined,
  never,
  never,
  never,
  never,
  never
>;

/**
 * Says once how a game's context is copied, and returns the wrapper for its updates. A wrapped update is a real
 * `assign` that changes a copy, so it reads as plain object code and no earlier snapshot ever changes.
 */
export function updatesOnCopies<Context extends MachineContext, Event extends EventObject>(
  copy: (context: Context) => Context,
): (change: (draft: Context, event: Event) => void) => Update<Context, Event> {
  return (change) => {
    const action = assign<Context, Event, undefined, Event, never>(({ context, event }) => {
      const draft = copy(context);
      change(draft, event);
      return draft;
    });
    const bare: BareUpdate<Context, Event> = { change, copy };
    return Object.assign(action, { bare });
  };
}

export function bareUpdateOf(action: unknown): BareUpdate | undefined {
  return typeof action === "function" && "bare" in action ? (action.bare as BareUpdate) : undefined;
}
