import type { ArenaReport, Pairing } from "@parlour/bots";
import type { Arena } from "@parlour/bots/internal";
import { counted, grouped } from "@parlour/core";
import { jsonLine } from "../../terminal/text.ts";
import type { Refusal } from "../entrants.ts";
import type { Plan } from "../plan.ts";
import { withSources, type SourcedReport } from "../reports/arena.ts";
import { percent, percentRange } from "../reports/figures.ts";
import { signed, signedRange } from "../reports/payoffs.ts";
import { conclusion } from "../reports/verdict.ts";
import { chart } from "./chart.ts";
import type { Highlights } from "./highlights.ts";
import { markup, type Content } from "./markup.ts";
import { canReplay, page } from "./page.ts";
import { lengthsSection, lossesSection, scroller, section, table, troubleSection } from "./parts.ts";

export function arenaPage(
  arena: Arena,
  plan: Plan,
  highlights: Highlights,
  refused: readonly Refusal[],
): string {
  const { game, seed } = arena;
  const report = withSources(arena, plan);
  const { standings, pairings, forfeits, shortestLosses } = report;
  const games = highlights.lengths.histogram.reduce((sum, bar) => sum + bar.games, 0);
  const losses = standings.flatMap(({ bot }) => {
    const { record } = shortestLosses.find((loss) => loss.bot === bot) ?? {};
    if (!record || !canReplay(game)) return [];
    const rival = record.seats.find((label) => label !== bot);
    const about = `lost in ${counted(record.moves.length, "move")}${rival === undefined ? "" : ` to ${rival}`}`;
    return { bot, about, record };
  });
  return page({
    game,
    kind: "Arena",
    facts: [counted(standings.length, "bot"), counted(games, "game"), `Seed ${seed}`],
    lead: conclusion(arena, report),
    sections: [
      games > 0 && standingsSection(report),
      pairings.length > 0 && crossTable(report),
      troubleSection(refused, forfeits),
      lengthsSection(game, highlights.lengths),
      lossesSection(losses),
    ],
  });
}

function standingsSection({ standings }: SourcedReport): Content {
  const hasPayoffs = standings.some(({ payoff }) => payoff !== undefined);
  const rows = standings.map(({ bot, score, interval, payoff = 0, payoffInterval = null }) =>
    hasPayoffs
      ? {
          name: bot,
          value: payoff,
          interval: payoffInterval,
          figure: signed(payoff),
          detail: payoffInterval ? signedRange(payoffInterval) : "",
        }
      : { name: bot, value: score, interval, figure: percent(score), detail: percentRange(interval) },
  );
  const measure = hasPayoffs
    ? "Each bot's mean payoff in a game"
    : "Each bot's score, where a win is 1 and a draw is a half";
  const counts = standings.map(({ bot, wins, draws, losses, forfeits, source }) => [
    bot,
    ...[wins, draws, losses, forfeits].map(grouped),
    source,
  ]);
  return section("Standings", `${measure}. The line is its 95% interval.`, [
    chart(
      rows,
      hasPayoffs ? { tick: signed } : { range: [0, 1], par: 0.5, tick: (share) => percent(share, 0) },
    ),
    table("Games by bot", [["Bot", "Won", "Drawn", "Lost", "Forfeited", "Source"], ...counts]),
  ]);
}

function crossTable({ standings, pairings }: ArenaReport): Content {
  const bots = standings.map(({ bot }) => bot);
  const biggest = Math.max(...pairings.map(({ payoff = 0 }) => Math.abs(payoff))) || 1;
  const byPair = new Map(pairings.map((pairing) => [jsonLine([pairing.bot, pairing.against]), pairing]));
  const cell = (pairing: Pairing | undefined): Content => {
    if (!pairing) return markup`<td class="self"></td>`;
    const { payoff, score, wins, draws, losses } = pairing;
    const lead = payoff === undefined ? 2 * score - 1 : payoff / biggest;
    const figure = payoff === undefined ? percent(score, 0) : signed(payoff);
    return markup`<td class="${lead < 0 ? "behind" : "ahead"}" style="--by:${Math.abs(lead).toFixed(3)}"><b>${figure}</b> <small>${wins}-${draws}-${losses}</small></td>`;
  };
  const rows = bots.map((bot, index) => {
    const cells = bots.map((rival) => cell(byPair.get(jsonLine([bot, rival]))));
    return markup`<tr><th scope="row"><span class="place">${index + 1}</span> ${bot}</th>${cells}</tr>\n`;
  });
  // Numbers keep the columns narrow and even, however many bots there are and whatever they are called.
  const head = bots.map(
    (bot, index) => markup`<th scope="col" title="${bot}" aria-label="${bot}">${index + 1}</th>`,
  );
  return section(
    "Cross table",
    "How each bot did against the bot with the column's number, with its games won, drawn and lost.",
    scroller(
      "Results by pairing",
      markup`<table class="cross"><thead><tr><td></td>${head}</tr></thead><tbody>\n${rows}</tbody></table>`,
    ),
  );
}
