import { expect, test } from "vitest";
import { exploration } from "../../index.ts";
import { OptionDraft } from "./option-draft.ts";

const SHARES = ["piles", "mines", "obstacles", "passages"];
const draftOf = (given) => new OptionDraft(exploration.rules.options, given, SHARES);

test("what is given is not open, and what is open counts at its least", () => {
  const draft = draftOf({ mines: 100 });
  expect(draft.open.map(({ name }) => name)).toEqual(["piles", "obstacles", "passages"]);
  expect(draft.least).toMatchObject({ piles: 0, mines: 100, obstacles: 0, passages: 0, rows: 8 });
  expect(() => draftOf({ mines: 60, piles: 60 }).least).toThrow(/100/);
});

test("each default gives way to what has been chosen, and to the defaults before it", () => {
  const draft = draftOf({});
  expect(draft.withDefaults).toEqual({ piles: 5, mines: 10, obstacles: 8, passages: 4 });
  draft.choose({ mines: 90 });
  expect(draft.withDefaults).toEqual({ piles: 5, mines: 90, obstacles: 5, passages: 0 });
});

test("a choice that leaves no room is refused, and changes nothing", () => {
  const draft = draftOf({ mines: 90 });
  expect(() => draft.choose({ piles: 11 })).toThrow(/100/);
  expect(draft.choose({ obstacles: 10 })).toEqual({ mines: 90, obstacles: 10 });
});
