import { counted, listed, phrasebook, quoted } from "@parlour/core";

export const joiningPhrases = phrasebook("joining", {
  notALink: (link: string) =>
    `${quoted(link)} is not a table's link, which looks like https://example.org/t/3f9a….`,
  otherGame: (id: string) => `The table's game is ${quoted(id)}. Give its module with --game.`,
  toWatch: "To watch, add --watch.",
  noSeat: "You have no seat at that table.",
  whoSees: "Whoever runs the server can see every card.",
  yourName: "Your name:",
  waitingForMore: (count: number) => `Waiting for ${counted(count, "more player")}…`,
  waitingFor: (names: readonly string[]) => `Waiting for ${listed(names)}…`,
  waiting: "Waiting…",
  nextDeal: "The next hand is coming…",
  sending: "Sending…",
  toStart: "start",
  toRebuy: "buy in again",
  toComeBack: "come back",
  tableMenu: "At this table:",
  nothing: "Nothing",
  onOffer: (requests: readonly string[]) =>
    requests.length > 0
      ? `Right now you can ask for ${listed(requests.map(quoted), "or")}.`
      : "There is nothing to ask for right now.",
  away: (name: string) => `${name} (away)`,
  timeLeft: (seconds: number) => `You have ${counted(seconds, "second")}.`,
  lost: "The connection is lost. Trying again…",
  back: "Connected again.",
  gone: "The table is gone.",
  inputEnded: "Standard input ended in mid-game. Your seat is kept.",
  botStopped: (problem: string) => `The bot has stopped, and its seat is kept. ${problem}`,
});
