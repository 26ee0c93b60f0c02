import type { Seat } from "@parlour/core";
import { seatLink, type OnlineState, type TableWords, type Visit } from "@parlour/table/internal";
import { WrongAnswer } from "../terminal/input/questions.ts";
import { localised } from "../terminal/language.ts";
import { joiningPhrases } from "./phrases.ts";

/** One thing that a seat can ask of its table now, outside the game's own moves. */
export interface TableRequest {
  /** How it is typed, in every language. */
  readonly word: string;
  /** The seat that it is done to, which is typed after the word. */
  readonly seat?: Seat;
  readonly label: string;
  /** Asked first, where it is chosen from a menu. */
  readonly question?: string;
  /** Gives the lines to print. */
  send(): Promise<string[]>;
}

/** What the state offers, the most pressing first. */
export function requestsFor(visit: Visit, state: OnlineState, words: TableWords): TableRequest[] {
  const { can, seat: own, seats, leaving, standings } = state;
  const { say, nameOf } = words;
  const quiet = (
    word: string,
    label: string,
    ask: () => Promise<unknown>,
    question?: string,
  ): TableRequest => ({
    word,
    label,
    question,
    send: () => ask().then(() => []),
  });
  const linking = (
    word: string,
    label: string,
    seat: Seat,
    newToken: () => Promise<string>,
  ): TableRequest => ({
    word,
    label,
    send: async () => [say.seatLink(nameOf(seat)), seatLink(visit.link, await newToken())],
  });
  const offered: (TableRequest | false | null | undefined)[] = [
    can.start && quiet("start", words.start, () => visit.start()),
    can.rebuy && quiet("rebuy", say.rebuy, () => visit.rebuy()),
    can.rebuy && quiet("decline", say.decline, () => visit.declineRebuy()),
    can.comeBack && quiet("come-back", say.comeBack, () => visit.comeBack()),
    standings && {
      word: "standings",
      label: say.standings,
      send: () => Promise.resolve(words.standingsAsText),
    },
    can.sitOut && quiet("sit-out", say.sitOut, () => visit.sitOut()),
    can.end && quiet("end", say.end, () => visit.end(), say.confirmEnding),
    own !== null && can.moveSeat && linking("move-seat", say.moveSeat, own, () => visit.moveSeat()),
    ...(can.handOver ?? []).map((seat) => ({
      ...linking("hand-over", say.handOver(nameOf(seat)), seat, () => visit.handOver(seat)),
      seat,
      question: say.confirmHandingOver(nameOf(seat)),
    })),
    ...(can.remove ?? []).map((seat) => ({
      ...quiet(
        "remove",
        say.remove(nameOf(seat)),
        () => visit.remove(seat, seats[seat]?.person),
        say.confirmRemoving(nameOf(seat)),
      ),
      seat,
    })),
    leaving && quiet("leave", say.leave, () => visit.leave(), say.confirmLeaving(leaving)),
  ];
  return offered.filter((request) => typeof request === "object" && request !== null);
}

/** The request that some text asks for, such as "remove Bo". Otherwise it throws a `WrongAnswer` that lists them all. */
export function requestTyped(
  text: string,
  requests: readonly TableRequest[],
  { nameOf }: TableWords,
): TableRequest {
  const spellingsOf = ({ word, seat }: TableRequest): string[] =>
    seat === undefined ? [word] : [`${word} ${nameOf(seat)}`, `${word} ${seat + 1}`];
  const tidy = (typed: string): string => typed.normalize().trim().toLowerCase().replace(/\s+/g, " ");
  // A name comes before a number, since a player may be called "2".
  const typedAs = (spelling: number): TableRequest | undefined =>
    requests.find((request) => tidy(spellingsOf(request).at(spelling) ?? "") === tidy(text));
  const request = typedAs(0) ?? typedAs(-1);
  if (request) return request;
  throw new WrongAnswer(
    localised(joiningPhrases).onOffer(requests.flatMap((each) => spellingsOf(each).slice(0, 1))),
  );
}
