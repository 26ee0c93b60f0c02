import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { games } from "@parlour/core";
import { parlour, ROOT } from "./checkout.ts";

// A page asks for a block with <!-- generated: kind words… -->, and it is written up to the next <!-- end -->.
const BLOCK = /(<!-- generated: (\w+) (.*?) -->)[^]*?(<!-- end -->)/g;

const WRITERS: Record<string, (words: string) => string> = {
  chart: (game) => fenced("mermaid", parlour(["chart", game])),
  code: codeFrom,
  options: optionsOf,
  run: (call) => fenced("console", `$ parlour ${call}\n${parlour(call.split(" "))}`),
};

export function withFreshBlocks(page: string): string {
  return page.replace(BLOCK, (_, opening: string, kind: string, words: string, closing: string) => {
    const write = WRITERS[kind];
    if (!write) throw new Error(`There is no kind of block "${kind}".`);
    return `${opening}\n\n${write(words)}\n\n${closing}`;
  });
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

function optionsOf(id: string): string {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`There is no game "${id}".`);
  const rows = game.rules.options.all.map((option) => {
    const usual = option.defaultText ?? `\`${option.toText(option.default)}\``;
    return `| \`${option.flag}\` | ${option.about} | ${option.accepts} | ${usual} |`;
  });
  return ["| Option | Meaning | Takes | Default |", "|-|-|-|-|", ...rows].join("\n");
}
