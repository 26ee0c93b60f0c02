import { readFileSync } from "node:fs";
import { games, type Game } from "@parlour/core";
import { OutputFile } from "../../files/output-file.ts";
import { Markup, markup, type Content } from "./markup.ts";
import { STYLES } from "./styles.ts";

const OPENING = "<!doctype html>\n<!-- A report by Parlour -->\n";
/** The page holds all that it needs, and the browser is told to fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

export function pageFile(path: string | undefined): OutputFile | undefined {
  return path === undefined ? undefined : new OutputFile(path, "a report of Parlour's", OPENING);
}

/** Only the built-in games have an element for a page to hold. */
export function canReplay(game: Game): boolean {
  return games.some((builtIn) => builtIn === game);
}

interface Page {
  readonly game: Game;
  /** Which command's report it is. */
  readonly kind: string;
  /** A few words each, such as "200 games". */
  readonly facts: readonly string[];
  /** The one sentence to take away. */
  readonly lead?: string;
  readonly sections: readonly Content[];
}

export function page({ game, kind, facts, lead, sections }: Page): string {
  const { title } = game.words;
  const main = markup`${sections}`;
  const whole = markup`<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}: ${kind}</title>
<style>${new Markup(STYLES)}</style>
<header>
<p class="kind">${kind}</p>
<h1>${title}</h1>
<ul class="facts">${facts.map((fact) => markup`<li>${fact}</li>`)}</ul>
${lead && markup`<p class="lead">${lead}</p>`}
</header>
<main>
${main}</main>
<footer>Made with Parlour</footer>
${main.text.includes("<game-replay") && markup`<script>${elementsScript()}</script>`}
</html>
`;
  return OPENING + whole.text;
}

/** The bundler has already escaped anything in it that would end a script early. */
function elementsScript(): Markup {
  return new Markup(
    readFileSync(new URL("pages/parlour.js", import.meta.url), "utf8").replace(/^\uFEFF/, ""),
  );
}
