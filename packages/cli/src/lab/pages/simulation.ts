import type { Simulation } from "@parlour/bots/internal";
import { counted, type GameRecord } from "@parlour/core";
import { percent, percentRange } from "../reports/figures.ts";
import { signed, signedRange } from "../reports/payoffs.ts";
import { endingRows, payoffsBySeat, resultRows, tallyRows } from "../reports/simulation.ts";
import { chart } from "./chart.ts";
import type { Highlights } from "./highlights.ts";
import type { Content } from "./markup.ts";
import { canReplay, page } from "./page.ts";
import { lengthsSection, lossesSection, section, table, troubleSection, type Loss } from "./parts.ts";

export function simulationPage(simulation: Simulation, highlights: Highlights): string {
  const { game, seed, labels, report } = simulation;
  const tallies = table("Tallies by name", tallyRows(report, game.rules.odds));
  return page({
    game,
    kind: "Simulation",
    facts: [counted(labels.length, "seat"), counted(report.games, "game"), `Seed ${seed}`],
    sections:
      report.games === 0
        ? []
        : [
            payoffsSection(simulation),
            resultsSection(simulation),
            troubleSection([], report.forfeits),
            section("Endings", "", table("Games by ending", endingRows(report))),
            lengthsSection(game, report.length),
            tallies && section("Tallies", "", tallies),
            canReplay(game) && lossesSection(lossesIn(simulation, highlights)),
          ],
  });
}

function payoffsSection({ report, labels }: Simulation): Content {
  if (!report.payoffs) return undefined;
  const rows = payoffsBySeat(report, labels).map(([name, { payoff = 0, payoffInterval = null }]) => ({
    name,
    value: payoff,
    interval: payoffInterval,
    figure: signed(payoff),
    detail: payoffInterval ? signedRange(payoffInterval) : "",
  }));
  return section(
    "Payoffs",
    "Each seat's mean payoff in a game. The line is its 95% interval.",
    chart(rows, { tick: signed }),
  );
}

function resultsSection({ report, labels }: Simulation): Content {
  const results = table("Games by result", resultRows(report, labels));
  if (!results) return undefined;
  const rows = report.wins.map((won, seat) => {
    const interval = report.intervals[seat] ?? null;
    const value = won / report.games;
    const name = `Seat ${seat + 1} (${labels[seat] ?? ""})`;
    return { name, value, interval, figure: percent(value), detail: interval ? percentRange(interval) : "" };
  });
  return section("Results", "How often each seat won. The line is its 95% interval.", [
    chart(rows, { range: [0, 1], tick: (share) => percent(share, 0) }),
    results,
  ]);
}

/** A bot in several seats has one loss, the shortest from any of them. */
function lossesIn({ game, labels }: Simulation, { shortestLosses }: Highlights): Loss[] {
  const bySeat = labels.flatMap((bot, seat) => {
    const loss = shortestLosses[seat];
    return loss ? { ...loss, bot, seat } : [];
  });
  return [...new Set(labels)].flatMap((label) => {
    const [shortest] = bySeat
      .filter(({ bot }) => bot === label)
      .sort((one, other) => one.length - other.length);
    if (!shortest) return [];
    const { bot, seat, length, record } = shortest;
    const unit = game.rules.length?.unit;
    const about =
      unit === undefined ? counted(length, "move") : counted(length, unit.replace(/s$/, ""), unit);
    return {
      bot,
      about: `lost in ${about}, from seat ${seat + 1}`,
      record: JSON.parse(record) as GameRecord,
    };
  });
}
