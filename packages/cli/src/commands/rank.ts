import {
  capitalised,
  describeRanking,
  grouped,
  listed,
  parseCard,
  parseCards,
  PokerHand,
  refuseRepeats,
  showdown,
  type Card,
  type Ranking,
} from "@parlour/core";
import { Command } from "commander";
import { DataError, withLocation, UsageError } from "../terminal/errors.ts";
import { fileName } from "../files/bytes.ts";
import { readFilledLines } from "../files/lines.ts";
import { jsonFlag } from "./flags/common.ts";
import { VERSUS } from "./flags/values.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

/** Among this many hands one must be empty or repeat a card, so the rest of a line need not be read. */
const TOO_MANY_HANDS = 55;
const DISTINCT_RANKS = 7462;

interface RankFlags {
  readonly board?: string;
  readonly file?: string;
  readonly json?: boolean;
}

interface Ranked {
  readonly hands: readonly Ranking[];
  readonly winners: readonly number[];
  readonly decidedBy: string | null;
}

export function rankCommand(): Command {
  return new Command("rank")
    .summary("Rank a poker hand, or settle a showdown.")
    .description("Rank a poker hand of five to seven cards, or settle a showdown and say what decided it.")
    .argument("[cards...]", "Cards such as As 10h 2♣, with vs between hands.")
    .option("--board <cards>", 'Cards that every hand shares, in quotes: --board "2c 3c 4d".')
    .option("--file <file>", "Takes a hand or a showdown from each line. - is standard input.")
    .addOption(jsonFlag("a line of JSON for each hand or showdown"))
    .action(rank);
}

async function rank(words: string[], { board = "", file, json = false }: RankFlags): Promise<void> {
  if (file !== undefined && words.length > 0) throw new UsageError("Give cards or --file, not both.");
  if (file === undefined && words.length === 0)
    throw new UsageError('Give some cards, as in "parlour rank As Ks Qs Js Ts".');
  const shared = withLocation("--board", () => parseCards(board));
  const print = (ranked: Ranked): void => {
    if (json) stdout.write(`${jsonLine(ranked)}\n`);
    else stdout.print(tell(ranked));
  };
  if (file === undefined) {
    print(rankLine(words.join(" "), shared));
    return;
  }
  let isEmpty = true;
  for await (const { text, number } of readFilledLines(file)) {
    isEmpty = false;
    print(withLocation(`${fileName(file)}, line ${number}`, () => rankLine(text, shared)));
    await stdout.breathe();
  }
  if (isEmpty) throw new DataError(`${fileName(file)}: there is no hand in it.`);
}

function rankLine(line: string, board: readonly Card[]): Ranked {
  const held = line.split(VERSUS, TOO_MANY_HANDS).map(parseCards);
  // All the hands come from one deck, so no card can be in two.
  refuseRepeats([...held.flat(), ...board]);
  const hands = held.map((cards) => new PokerHand([...cards, ...board]));
  const rankings = hands.map((hand, index) => {
    if (hands.length === 1) return hand.ranking;
    if (hand.size === board.length) throw new DataError(`Hand ${index + 1} has no cards.`);
    return withLocation(`Hand ${index + 1}`, () => hand.ranking);
  });
  return { hands: rankings, ...showdown(hands) };
}

function tell({ hands, winners, decidedBy }: Ranked): string[] {
  const lines = hands.map(
    (hand, index) => `${hands.length > 1 ? `Hand ${index + 1}: ` : ""}${tellHand(hand, hands)}`,
  );
  if (hands.length === 1) return lines;
  const numbers = listed(winners.map((winner) => String(winner + 1)));
  const result =
    winners.length > 1 ? `Hands ${numbers} are equal, and split the pot` : `Hand ${numbers} wins`;
  return [...lines, stdout.colours.bold(`${result}${decidedBy ? `, decided by ${decidedBy}` : ""}.`)];
}

function tellHand(hand: Ranking, rivals: readonly Ranking[]): string {
  const shown = (codes: readonly string[]): string => codes.map((code) => parseCard(code).short).join(" ");
  const best = hand.cards.length > hand.best.length ? ` (best five: ${shown(hand.best)})` : "";
  const place = `Rank ${grouped(hand.rank)} of ${grouped(DISTINCT_RANKS)}.`;
  return `${shown(hand.cards)}${best}. ${capitalised(describeRanking(hand, rivals))}. ${place}`;
}
