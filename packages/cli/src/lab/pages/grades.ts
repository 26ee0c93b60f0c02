import type { CostlyDecision } from "@parlour/bots";
import { counted, type Game } from "@parlour/core";
import type { GradePlan, GradeReport } from "../grading.ts";
import { gradeRows, MEANING, pictureOf, samplingNote } from "../reports/grades.ts";
import { figure, policyParts } from "../reports/solution.ts";
import { chart } from "./chart.ts";
import { markup, type Content } from "./markup.ts";
import { canReplay, page } from "./page.ts";
import { lossesSection, section, table, troubleSection } from "./parts.ts";

export function gradePage(game: Game, report: GradeReport, plan: GradePlan): string {
  const { grades, refused } = report;
  const [best] = grades;
  const isAlone = best && grades.length > 1 && grades[1]?.exploitability !== best.exploitability;
  const rows = grades.map(({ bot, exploitability, exact }) => ({
    name: bot,
    value: exploitability,
    figure: figure(exploitability),
    detail: exact ? "exact" : "from samples",
  }));
  const [header = [], ...results] = gradeRows(report);
  const withSources = [
    [...header, "Source"],
    ...results.map((row, bot) => [...row, grades[bot]?.source ?? ""]),
  ];
  const note = samplingNote(report, plan);
  const decisions = grades
    .filter(({ worst }) => worst.length > 0)
    .map(
      ({ bot, worst }, index) => markup`<details${index === 0 && markup` open`}>
<summary><b>${bot}</b> <span>${counted(worst.length, "decision")}</span></summary>
<ol class="decisions">${worst.map((decision) => decisionCard(game, decision))}</ol>
</details>
`,
    );
  const losses = grades.flatMap(({ bot, shortestLoss: record }) =>
    record
      ? {
          bot,
          about: `loses in ${counted(record.moves.length, "move")} to a perfect rival`,
          record,
        }
      : [],
  );
  return page({
    game,
    kind: "Grades",
    facts: [
      `${counted(grades.length, "bot")} graded`,
      ...(refused.length > 0 ? [`${refused.length} refused`] : []),
    ],
    lead: isAlone ? `${best.bot} is the least exploitable, at ${figure(best.exploitability)}.` : undefined,
    sections: [
      best &&
        section("Standings", `${MEANING} A shorter bar is better.`, [
          chart(rows, { tick: String }),
          table("Results against a perfect rival", withSources),
          markup`<p class="about">The figure for a seat is the bot's own result there, against that rival. ${note}</p>`,
        ]),
      troubleSection(refused),
      decisions.length > 0 &&
        section(
          "Costliest decisions",
          "What each bot saw, what it does there, and what would be better.",
          decisions,
        ),
      canReplay(game) && lossesSection(losses),
    ],
  });
}

function decisionCard(game: Game, decision: CostlyDecision): Content {
  const { seat, story, policy, better, cost } = decision;
  const picture = pictureOf(game, decision).map((line) => markup`${line}\n`);
  return markup`<li>
<h3>Seat ${seat + 1} <span>costs ${figure(cost)}</span></h3>
${story.length > 0 && markup`<p>${story.join(" ")}</p>`}
<pre>${picture}</pre>
<dl><dt>It plays</dt><dd class="played">${moveList(policy)}</dd><dt>Better</dt><dd class="better">${moveList(better)}</dd></dl>
</li>
`;
}

function moveList(policy: CostlyDecision["policy"]): Content {
  return policyParts(policy).map((part) => markup`<span>${part}</span> `);
}
