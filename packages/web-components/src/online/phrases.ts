import { listed, phrasebook } from "@parlour/core";

/** What surrounds a game at an online table. */
export const onlinePhrases = phrasebook("online", {
  region: "Online table",
  offer: "Play with friends, each on their own screen.",
  open: "Open a table",
  goBack: "Go back to your table",
  connecting: "Connecting…",
  lost: "The connection is lost. Trying again…",
  unreachable: "The server can't be reached. Trying again…",
  gone: "This table is gone. The link may be wrong, or the table was cleared away.",
  lobby: "Open a new table",
  otherGame: "That table is for another game.",
  invited: "There is a seat for you.",
  name: "Your name",
  sit: "Sit down",
  trust: "Whoever runs this server can see every card.",
  full: "This table is full.",
  watch: "Watch",
  waiting: (count: number) =>
    count === 1 ? "Waiting for one more player…" : `Waiting for ${count} more players…`,
  share: "Send friends this link",
  copy: "Copy link",
  copied: "The link is copied.",
  copyByHand: (link: string) => `This browser won't copy it. The link is ${link}`,
  freeSeat: "Free seat",
  you: (name: string) => `${name} (you)`,
  away: (name: string) => `${name} (away)`,
  left: (name: string) => `${name} (left)`,
  watching: "You are watching.",
  timeLeft: "Time left for this move",
  wantAgain: (names: readonly string[]) =>
    names.length === 1 ? `${listed(names)} wants to play again.` : `${listed(names)} want to play again.`,
  awaitAgain: (names: readonly string[]) => `Waiting for ${listed(names)} to play again…`,
  download: "Download games",
  nothingToDownload: "There is nothing to download until some play has finished.",
  host: "Host",
  inTeam: (who: string, team: number) => `${who}, team ${team}`,
  copyStandings: "Copy standings",
  copiedText: "It is copied.",
  cantCopy: "This browser won't copy it.",
  moreTools: "Sound and devices",
  hostsTools: "Host's tools, sound and devices",
  chime: "Chime on my turn",
  inTerminal: "In a terminal:",
  noStorage:
    "This browser stores nothing for this site, so a reload loses your seat. Move to another device gives you a link to come back by.",
});

export type OnlinePhrases = ReturnType<typeof onlinePhrases.in>;

/** A seat's label, with the number of its team if it has one. */
export function withTeam(
  label: string,
  seat: number,
  teams: readonly (readonly number[])[] | undefined,
  say: OnlinePhrases,
): string {
  const team = teams?.findIndex((seats) => seats.includes(seat)) ?? -1;
  return team < 0 ? label : say.inTeam(label, team + 1);
}
