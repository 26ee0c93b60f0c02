// The sections that the reports' pages share.

import type { Forfeits, Spread } from "@parlour/bots";
import { capitalised, counted, grouped, type Game, type GameRecord } from "@parlour/core";
import { jsonLine } from "../../terminal/text.ts";
import type { Refusal } from "../entrants.ts";
import { markup, type Content, type Markup } from "./markup.ts";

export function section(title: string, about: string, body: Content): Markup {
  return markup`<section>
<h2>${title}</h2>
${about && markup`<p class="about">${about}</p>`}
${body}
</section>
`;
}

/** A wide table scrolls inside this, and the keyboard can reach it. */
export function scroller(label: string, table: Markup): Markup {
  return markup`<div class="scroller" role="region" aria-label="${label}" tabindex="0">${table}</div>`;
}

/** The first row and the first column are headers. A table with no other rows is left out. */
export function table(label: string, [header = [], ...rows]: readonly (readonly string[])[]): Content {
  if (rows.length === 0) return undefined;
  const body = rows.map(
    ([name, ...cells]) =>
      markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  );
  const head = header.map((cell) => markup`<th scope="col">${cell}</th>`);
  return scroller(label, markup`<table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table>`);
}

export function lengthsSection(game: Game, { mean, median, p90, max, histogram }: Spread): Content {
  if (histogram.length === 0) return undefined;
  const unit = game.rules.length?.unit ?? "moves";
  const most = Math.max(...histogram.map(({ games }) => games));
  const bars = histogram.map(({ from, to, games }) => {
    const name = from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`;
    const share = (games / most).toFixed(4);
    return markup`<li><span class="length">${name}</span><span class="bar" style="--share:${share}"></span><span class="count">${grouped(games)}</span></li>\n`;
  });
  return section(
    `Length in ${unit}`,
    `Mean ${mean.toFixed(1)}, median ${grouped(median)}, 90% within ${grouped(p90)}, longest ${grouped(max)}.`,
    markup`<ol class="histogram"><li class="heads"><span>${capitalised(unit)}</span><span></span><span>Games</span></li>\n${bars}</ol>`,
  );
}

export interface Loss {
  readonly bot: string;
  /** A few words on the game. */
  readonly about: string;
  readonly record: GameRecord;
}

/** The first is open, and the others open as they are chosen. */
export function lossesSection(losses: readonly Loss[]): Content {
  if (losses.length === 0) return undefined;
  const replays = losses.map(
    ({ bot, about, record }, index) => markup`<details name="loss"${index === 0 && markup` open`}>
<summary><b>${bot}</b> <span>${about}</span></summary>
<game-replay record="${jsonLine(record)}" position="${record.moves.length}"></game-replay>
</details>
`,
  );
  return section(
    "Shortest losses",
    "The quickest game that each bot lost, as it ended. Play it, or step back through it.",
    replays,
  );
}

export function troubleSection(refused: readonly Refusal[], forfeits: readonly Forfeits[] = []): Content {
  const entries = [
    ...refused.map(({ bot, why }) => [bot, "was refused", why]),
    ...forfeits.map(({ bot, games, seed, why }) => [
      bot,
      `forfeited ${counted(games, "game")}, first on seed ${seed}`,
      why,
    ]),
  ];
  if (entries.length === 0) return undefined;
  const items = entries.map(([bot, what, why]) => markup`<dt><b>${bot}</b> ${what}</dt><dd>${why}</dd>\n`);
  return section("What went wrong", "", markup`<dl class="trouble">${items}</dl>`);
}
