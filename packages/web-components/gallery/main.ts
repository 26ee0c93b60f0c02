import { games, ParlourError, readRecord, recordsIn } from "@parlour/core";
import { html, render } from "lit";
import { problemOf } from "../src/dom/problem.ts";
import { chooseFile, textOf } from "../src/storage/record-files.ts";
import "../src/index.ts";
import { Exhibit } from "./exhibit.ts";
import { LINK_PREFIX, textInFragment } from "./link.ts";

const REPLAY = "replay";

const exhibits = new Map(games.map((game) => [game.id, new Exhibit(game)]));
const viewer = Object.assign(document.createElement("game-replay"), { id: "viewer" });
/** The link that each game last opened. Coming back to it finds the match as it has been played on. */
const openedLinks = new Map<string, string>();
let page = "";
let problem = "";

function draw(): void {
  const pages = [...games.map(({ id, words }) => [id, words.title]), [REPLAY, "Replay"]];
  render(
    html`<nav aria-label="Games">
        ${pages.map(([id, title]) => html`<a href="#${id}" aria-current=${id === page ? "page" : "false"}>${title}</a>`)}
      </nav>
      ${problem && html`<p role="alert">${problem}</p>`} ${exhibits.get(page) ?? renderViewer()}`,
    document.querySelector("main") ?? document.body,
  );
}

function renderViewer(): unknown {
  return html`<h2>Replay</h2>
    <p class="lead">Step through a saved game, a match or a whole arena. Files stay on your computer.</p>
    <p class="buttons drop">
      <button
        class="main"
        @click=${() => {
          chooseFile(openFile);
        }}
      >
        Choose a file of records
      </button>
      or drop one anywhere on this page.
    </p>
    <div class="columns">${viewer}<game-chart for="viewer" ?hidden=${!viewer.record}></game-chart></div>`;
}

function show(id: string): void {
  page = id === REPLAY || exhibits.has(id) ? id : ([...exhibits.keys()][0] ?? REPLAY);
  draw();
}

function review(records: unknown): void {
  viewer.record = records;
  problem = "";
  history.pushState(null, "", `#${REPLAY}`);
  show(REPLAY);
}

async function openFile(file: File): Promise<void> {
  try {
    const text = await textOf(file);
    // The viewer would take empty text for a wish to be cleared.
    if (text === "") throw new ParlourError("bad-record", "It is empty.");
    review(text);
  } catch (error) {
    problem = problemOf(error, file.name).message;
    draw();
  }
}

/** A linked match opens in its own element, to be played on. */
async function followFragment(): Promise<void> {
  problem = "";
  if (!location.hash.startsWith(LINK_PREFIX)) {
    show(location.hash.slice(1));
    return;
  }
  try {
    const text = await textInFragment(location.hash);
    const { game } = readRecord(recordsIn(text).at(-1)?.data);
    const element = exhibits.get(game)?.element;
    // The viewer explains a game that the gallery doesn't have.
    if (!element) viewer.record = text;
    else if (openedLinks.get(game) !== text) element.records = text;
    openedLinks.set(game, text);
    show(element ? game : REPLAY);
  } catch (error) {
    problem = problemOf(error, "This link can't be opened").message;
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
void followFragment();
