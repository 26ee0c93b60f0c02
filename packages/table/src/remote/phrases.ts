import { listed, phrasebook } from "@parlour/core";
import type { Leaving } from "../online/messages.ts";

const LEAVING: Record<Leaving, string> = {
  "frees-seat": "Someone else can then take your seat.",
  "keeps-result":
    "Your hand is folded. What you have won or lost stays in the standings, but you can't win the game.",
  forfeits: "You will lose this game.",
  "bot-plays": "A bot will play your seat, and the others will go on.",
};

/** What a page and a terminal both offer and say at an online table. */
export const visitPhrases = /* @__PURE__ */ phrasebook("visit", {
  start: "Start the game",
  startWithBots: "Start, with bots in the free seats",
  startWithout: "Start without waiting",
  end: "End the game",
  confirmEnding: "End the game for everyone, once this hand is over?",
  sitOut: "Sit out",
  comeBack: "I'm back",
  rebuy: "Buy in again",
  decline: "Stay out",
  remove: (name: string) => `Remove ${name}`,
  confirmRemoving: (name: string) => `Remove ${name} from the table?`,
  handOver: (name: string) => `Hand over ${name}'s seat`,
  confirmHandingOver: (name: string) =>
    `Make a new link to ${name}'s seat? The device that has it now will lose it.`,
  moveSeat: "Move to another device",
  seatLink: (name: string) => `Whoever opens this link first takes ${name}'s seat`,
  seatLost: "Your seat has moved to another device, or has been taken away.",
  leave: "Leave",
  confirmLeaving: (leaving: Leaving) => `Leave the table? ${LEAVING[leaving]}`,

  youStart: "Start when your friends are seated.",
  hostStarts: (host: string) => `Waiting for ${host} to start the game…`,
  awaitReturn: (names: readonly string[]) => `Waiting for ${listed(names)} to come back…`,
  awaitRebuy: (names: readonly string[]) => `Waiting for ${listed(names)} to buy in again…`,
  awaitTwo: "Waiting until two can play…",
  resting: "The table is resting until someone comes back.",
  noChips: "You have no chips left.",
  sittingOut: "You are sitting out.",
  missedTurn: "You missed a turn.",

  standings: "Standings",
  columns: ["Player", "Bought", "Chips", "Net"] as readonly string[],
  hasLeft: (name: string) => `${name} (left)`,
  row: (name: string, boughtIn: string, chips: string, net: string) =>
    `${name}: ${net} (bought ${boughtIn}, has ${chips})`,
});
