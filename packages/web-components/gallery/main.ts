import { readRecord, recordsIn, wordsIn, type Game, type Said } from "@parlour/core";
import { html, render } from "lit";
import { elements } from "../site/elements.ts";
import { LanguageSwitch, pageLanguage } from "../site/language-switch.ts";
import { LANGUAGE_CHANGE } from "../src/dom/language.ts";
import { problemOf } from "../src/dom/problem.ts";
import { chooseFile, textOf } from "../src/dom/record-files.ts";
import "../src/index.ts";
import { Exhibit } from "./exhibit.ts";
import { LINK_PREFIX, textInFragment } from "./link.ts";
import { galleryPhrases } from "./phrases.ts";

const REPLAY = "replay";

const games: readonly Game[] = elements.map(({ game }) => game);
const languages = new LanguageSwitch(["parlour", "gallery"]);
const exhibits = new Map(games.map((game) => [game.id, new Exhibit(game)]));
const viewer = Object.assign(document.createElement("game-replay"), { id: "viewer" });
/** The link that each game last opened. Coming back to it finds the match as it has been played on. */
const openedLinks = new Map<string, string>();
let page = "";
let problem: Said | null = null;

function draw(): void {
  const language = pageLanguage();
  const say = galleryPhrases.in(language);
  const pages = [...games.map((game) => [game.id, wordsIn(language, game).title]), [REPLAY, say.replay]];
  drawIn(
    "header",
    html`<nav aria-label=${say.games}>
        ${pages.map(([id, title]) => html`<a id=${id} href="#${id}" aria-current=${id === page ? "page" : "false"}>${title}</a>`)}
      </nav>
      ${languages.element}`,
  );
  drawIn(
    "main",
    html`${problem && html`<p role="alert">${language.reword(problem)}</p>`}
    ${exhibits.get(page) ?? renderViewer()}`,
  );
  drawIn(
    "footer",
    html`<p>${say.tagline}</p>
      <a href="parlour.js" download>parlour.js</a> ${say.wholeScript}`,
  );
}

function drawIn(selector: string, content: unknown): void {
  render(content, document.querySelector<HTMLElement>(selector) ?? document.body);
}

function renderViewer(): unknown {
  const say = galleryPhrases.in(pageLanguage());
  return html`<h2>${say.replay}</h2>
    <p class="lead">${say.replayLead}</p>
    <p class="buttons drop">
      <button
        class="main"
        @click=${() => {
          chooseFile(openFile);
        }}
      >
        ${say.chooseFile}
      </button>
      ${say.orDrop}
    </p>
    <div class="columns">${viewer}<game-chart for="viewer" ?hidden=${!viewer.record}></game-chart></div>`;
}

function show(id: string): void {
  page = id === REPLAY || exhibits.has(id) ? id : ([...exhibits.keys()][0] ?? REPLAY);
  draw();
  document.querySelector("nav [aria-current=page]")?.scrollIntoView({ block: "nearest", inline: "center" });
  void exhibits.get(page)?.focusGame();
}

/** The viewer would keep its place in records that it already has. */
function watchFromStart(records: unknown): void {
  viewer.record = null;
  viewer.record = records;
}

function review(records: unknown): void {
  watchFromStart(records);
  problem = null;
  history.pushState(null, "", `#${REPLAY}`);
  show(REPLAY);
}

async function openFile(file: File): Promise<void> {
  try {
    const text = await textOf(file);
    // Empty text would clear the viewer, with no message.
    if (text === "") problem = galleryPhrases.say("emptyFile", file.name);
    else review(text);
  } catch (error) {
    problem = galleryPhrases.say("badFile", file.name, problemOf(error));
  }
  draw();
}

/** A linked match opens in its own element, to be played on. */
async function followFragment(): Promise<void> {
  problem = null;
  if (!location.hash.startsWith(LINK_PREFIX)) {
    show(location.hash.slice(1));
    return;
  }
  try {
    const text = await textInFragment(location.hash);
    const { game } = readRecord(recordsIn(text).at(-1)?.data);
    const element = exhibits.get(game)?.element;
    // The viewer explains a game that the gallery doesn't have.
    if (!element) watchFromStart(text);
    else if (openedLinks.get(game) !== text) element.records = text;
    openedLinks.set(game, text);
    show(element ? game : REPLAY);
  } catch (error) {
    problem = galleryPhrases.say("badLink", problemOf(error));
    show(page);
  }
}

viewer.addEventListener("game-change", draw);
addEventListener("hashchange", () => void followFragment());
addEventListener("review", (event) => {
  review((event as CustomEvent).detail);
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
});
void languages.ready.then(() => {
  addEventListener(LANGUAGE_CHANGE, draw);
  return followFragment();
});
