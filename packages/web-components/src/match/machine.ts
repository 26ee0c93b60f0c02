import type { GivenSetup, Match } from "@parlour/core";
import { isBegun, matchText } from "@parlour/table/internal";
import { assign, setup } from "xstate";
import type { BrowserStore, StoredMatch } from "./browser-store.ts";
import { continues, hasNewPart, isSameData, setupOf, withPartsMet } from "./compare.ts";

// Says which match is on an element's table, when its attributes, its storage, a script and its visitor each offer one.
// A match owns its settings. Attributes only ever begin a new match, and so does the setup panel.

interface Dependencies {
  readonly store: BrowserStore;
  /** A new match. It throws if the game can't begin. */
  readonly begin: (setup: GivenSetup) => Match;
}

interface Context extends Dependencies {
  readonly match: Match | null;
  /** The match that has just given way, if anything of it would be lost. */
  readonly displaced: Match | null;
  /** What the author's attributes ask for now. */
  readonly attributes: GivenSetup;
  /** What they asked for when the match came to the table. Only a change from these is a reason for another match. */
  readonly attributesAtStart: GivenSetup;
  /** Whether the match came from storage, and no script has given a record since. */
  readonly awaitsRecord: boolean;
}

export type MatchEvent =
  /** The author has changed the attributes. */
  | { readonly type: "attributes"; readonly attributes: GivenSetup }
  /** The store has turned to another key. The match may belong to an earlier one, and be whole there. */
  | { readonly type: "storageKey"; readonly hasOtherKey: boolean; readonly isSavedThere: boolean }
  /** A script has set `record` or `records`, perhaps as it handles a click or a key. */
  | { readonly type: "record"; readonly match: Match; readonly isInGesture: boolean }
  /** The visitor has asked for this match: by Open, Earlier matches, Go back or the setup panel. */
  | { readonly type: "open"; readonly match: Match }
  /** The visitor has asked for the next game. */
  | { readonly type: "restart" }
  /** The visitor has clicked or typed, anywhere in the page. */
  | { readonly type: "gesture" }
  /** The match has changed: a move, an undo or a rematch. */
  | { readonly type: "change" };

interface Arguments {
  readonly context: Context;
  readonly event: MatchEvent;
}

function replacing({ match: old, attributes }: Context, match: Match): Partial<Context> {
  const displaced = old && isBegun(old) && !continues(match, old) ? old : null;
  return { match, displaced, attributesAtStart: attributes, awaitsRecord: false };
}

function restoring(context: Context, { match, attributes }: StoredMatch): Partial<Context> {
  return {
    ...replacing(context, match),
    attributesAtStart: attributes ?? context.attributes,
    awaitsRecord: true,
  };
}

function matchContinuesRecord({ context: { match }, event }: Arguments): boolean {
  return event.type === "record" && match !== null && continues(match, event.match);
}

function asksForAnotherMatch({
  context: { match, attributes, attributesAtStart },
  event,
}: Arguments): boolean {
  if (event.type !== "attributes" || !match) return true;
  return hasNewPart(event.attributes, [attributes, attributesAtStart, setupOf(match)]);
}

export const matchMachine = setup({
  types: { context: {} as Context, input: {} as Dependencies, events: {} as MatchEvent },
  guards: {
    asksForAnotherMatch,
    matchContinuesRecord,
    /** The page's first record may arrive long after the visitor. One that answers a click is asked for, as by a Reset button. */
    isLateRecord: (given) =>
      given.context.awaitsRecord &&
      given.event.type === "record" &&
      !given.event.isInGesture &&
      matchContinuesRecord(given),
    /** The attributes were changed and then changed back, before the new match could take the stored one's place. */
    asksForStoredMatch: ({ context: { store }, event }) =>
      event.type === "attributes" && isSameData(store.stored?.attributes, event.attributes),
    /** The seed doesn't count, because a page may draw a new one for every visit. */
    attributesChangedSinceStored: ({ context: { match, attributes, attributesAtStart } }) =>
      match !== null &&
      hasNewPart({ ...attributes, seed: attributesAtStart.seed }, [attributesAtStart, setupOf(match)]),
    keyHasMatch: ({ context }) => context.store.stored !== null,
    matchBelongsToOtherKey: ({ context, event }) =>
      event.type === "storageKey" && event.hasOtherKey && context.match !== null,
    isBegun: ({ context: { match } }) => match !== null && isBegun(match),
  },
  actions: {
    noteAttributes: assign(({ context: { match, attributesAtStart }, event }) =>
      event.type === "attributes"
        ? {
            attributes: event.attributes,
            attributesAtStart: match
              ? withPartsMet(attributesAtStart, event.attributes, match)
              : event.attributes,
          }
        : {},
    ),
    noteRecord: assign({ awaitsRecord: false }),
    begin: assign(({ context }) => replacing(context, context.begin(context.attributes))),
    take: assign(({ context, event }) => ("match" in event ? replacing(context, event.match) : {})),
    restore: assign(({ context }) => (context.store.stored ? restoring(context, context.store.stored) : {})),
    setAside({ context: { store, displaced }, event }) {
      if (displaced && !(event.type === "storageKey" && event.isSavedThere))
        store.setAside(matchText(displaced.records));
    },
    save({ context: { store, match, attributesAtStart } }) {
      if (match) store.save(match, attributesAtStart);
    },
  },
}).createMachine({
  context: ({ input }) => ({
    ...input,
    match: null,
    displaced: null,
    attributes: {},
    attributesAtStart: {},
    awaitsRecord: false,
  }),
  initial: "empty",
  // These hold in every state that doesn't say otherwise.
  on: {
    attributes: [
      { guard: "asksForAnotherMatch", actions: ["noteAttributes", "begin", "setAside"], target: ".unplayed" },
      { actions: "noteAttributes" },
    ],
    storageKey: [
      { guard: "keyHasMatch", actions: ["restore", "setAside"], target: ".restored" },
      { guard: "matchBelongsToOtherKey", actions: ["begin", "setAside"], target: ".unplayed" },
      { guard: "isBegun", actions: "save" },
    ],
    record: [
      { guard: "isLateRecord", actions: "noteRecord" },
      { actions: ["take", "setAside"], target: ".unplayed" },
    ],
    open: { actions: ["take", "setAside", "save"], target: ".playing" },
    restart: {
      guard: "attributesChangedSinceStored",
      actions: ["begin", "setAside", "save"],
      target: ".playing",
    },
    change: { actions: "save" },
  },
  states: {
    /** Nothing good has been asked for yet. */
    empty: {},
    /** The page has put a match on the table, and nobody has moved. It isn't saved, so it takes no other's place. */
    unplayed: {
      always: { guard: "isBegun", actions: "save", target: "playing" },
      on: {
        attributes: {
          guard: "asksForStoredMatch",
          actions: ["noteAttributes", "restore", "save"],
          target: "playing",
        },
        change: {},
      },
    },
    /** The match has come from storage, and the page may still be loading. So it wins over what the page sets. */
    restored: {
      on: {
        attributes: { actions: "noteAttributes" },
        record: { guard: "matchContinuesRecord", actions: "noteRecord" },
        gesture: "playing",
      },
    },
    /** The match is the visitor's own, and is saved after every change. */
    playing: {},
  },
});
