import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { games, type Game } from "@parlour/core";
import { formattedJson, parlour, ROOT } from "./checkout.ts";
import { matchChart } from "./match-chart.ts";
import { exampleTurn, fieldsOf } from "./views.ts";

// A page asks for a block with <!-- generated: kind words… -->, and it is written up to the next <!-- end -->.
const BLOCK = /(<!-- generated: (\w+) (.*?) -->)[^]*?(?=<!-- end -->)/g;

const WRITERS: Record<string, (words: string) => string | Promise<string>> = {
  chart: (game) => fenced("mermaid", parlour(["chart", game])),
  code: codeFrom,
  machine: async () => fenced("mermaid", await matchChart()),
  options: optionsOf,
  run: (call) => fenced("console", `$ parlour ${call}\n${parlour(call.split(" "))}`),
  view: viewOf,
};

export async function withFreshBlocks(page: string): Promise<string> {
  const blocks: string[] = [];
  for (const [, opening = "", kind = "", words = ""] of page.matchAll(BLOCK)) {
    const write = WRITERS[kind];
    if (!write) throw new Error(`There is no kind of block "${kind}".`);
    blocks.push(`${opening}\n\n${await write(words)}\n\n`);
  }
  return page.replace(BLOCK, (stale) => blocks.shift() ?? stale);
}

export function fenced(language: string, text: string): string {
  return `\`\`\`${language}\n${text.trimEnd()}\n\`\`\``;
}

/** A whole file, or with "path#name" one of its regions. */
function codeFrom(place: string): string {
  const [path = "", region] = place.split("#");
  const source = readFileSync(join(ROOT, path), "utf8");
  const code = region ? new RegExp(`// #region ${region}\n([^]*?)// #endregion`).exec(source)?.[1] : source;
  if (code === undefined) throw new Error(`${path} has no region "${region ?? ""}".`);
  return fenced(extname(path).slice(1), code);
}

function gameCalled(id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`There is no game "${id}".`);
  return game;
}

/** Takes a game, the name of its view's type, any options as `name=value`, and `after` the example's moves. */
async function viewOf(words: string): Promise<string> {
  const [setup = "", moves = ""] = words.split(" after ");
  const [id = "", typeName = "", ...settings] = setup.split(" ");
  const options = Object.fromEntries(settings.map((setting) => setting.split("=") as [string, string]));
  const example = exampleTurn(gameCalled(id), options, moves.split(", "));
  return `${fieldsOf(typeName)}\n\n${fenced("json", await formattedJson(example))}`;
}

function optionsOf(id: string): string {
  const rows = gameCalled(id).rules.options.all.map((option) => {
    const usual = option.defaultText ?? `\`${option.toText(option.default)}\``;
    return `| \`${option.flag}\` | ${option.about} | ${option.accepts} | ${usual} |`;
  });
  return ["| Option | Meaning | Takes | Default |", "| --- | --- | --- | --- |", ...rows].join("\n");
}
