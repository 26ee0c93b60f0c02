import { enqueueActions, type ActionFunction, type EventObject, type MachineContext } from "xstate";
import { exactCopy, hasSameKeys } from "./context.ts";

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
 * Says once how a game's context is copied, and returns the wrapper for its updates. A wrapped update is an XState
 * action that changes a copy and makes it the context, so it reads as plain object code and no earlier snapshot changes.
 */
export function updatesOnCopies<Context extends MachineContext, Event extends EventObject>(
  copy: (context: Context) => Context,
): (change: (draft: Context, event: Event) => void) => Update<Context, Event> {
  return (change) => {
    const action = enqueueActions<Context, Event, undefined, Event, never, never, never, never, never>(
      ({ context, event, enqueue }) => {
        const draft = exactCopy(context, copy);
        change(draft, event);
        if (hasSameKeys(context, draft)) {
          enqueue.assign(() => draft);
          return;
        }
        // `assign` merges into the old context, which would bring back deleted keys and keep their old order.
        // So the first one makes a context that no snapshot keeps, and the second empties that before it merges.
        enqueue.assign({});
        enqueue.assign(({ context: scratch }) => {
          for (const key of Reflect.ownKeys(scratch)) Reflect.deleteProperty(scratch, key);
          return draft;
        });
      },
    );
    const bare: BareUpdate<Context, Event> = { change, copy };
    return Object.assign(action, { bare });
  };
}

export function bareUpdateOf(action: unknown): BareUpdate | undefined {
  return typeof action === "function" && "bare" in action ? (action.bare as BareUpdate) : undefined;
}
