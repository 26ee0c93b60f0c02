import { phrasebook, type SeatHolder } from "@parlour/core";

/** Why a table didn't do as it was asked. */
export const refusalPhrases = /* @__PURE__ */ phrasebook("refusals", {
  stale: "The game has moved on.",
  notYourTurn: ({ name }: SeatHolder) => `${name} is to move.`,
  alreadyChosen: "You have chosen, and a choice is final.",
  tablesOwnMove: "Only the table makes that move.",
  noUndo: "This game has no undo: it would give its secrets away.",
  nothingToUndo: "There is no move to take back.",
  nothingToRedo: "There is no move to play again.",
  nothingToDecide: "There is nothing to decide just now.",
  noAdviser: "This game has no bot that could advise you.",
  onlyWatched: "A record can only be watched.",
  notBegun: "The game has not begun.",
  notOver: "A rematch must wait for the end of the game.",
});
