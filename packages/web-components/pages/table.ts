import { ServerApi, shownName, TableError, type GameOnOffer } from "@parlour/table/internal";
import { at } from "@parlour/core";
import { html, render } from "lit";
import { LanguageSwitch, pageLanguage } from "../site/language-switch.ts";
import { loadScript } from "../site/load-script.ts";
import { LANGUAGE_CHANGE } from "../src/dom/language.ts";
import type { GameElement } from "../src/element/index.ts";
import type { TableChangeDetail } from "../src/online/online-controller.ts";
import { onlinePhrases } from "../src/online/phrases.ts";
import { wordsOf, type OfferedGame } from "./game-words.ts";
import { tabPhrases } from "./phrases.ts";
import { newPlainGame } from "./plain-game.ts";

// A table's page is its game's element, with parlour-online.js, as any other site would have it.

const BEFORE_TRYING_AGAIN = 2000;
const server = new ServerApi(location.origin);
const languages = new LanguageSwitch(["/parlour", "/pages"]);
const id = location.pathname.split("/")[2] ?? "";
const main = document.querySelector("main") ?? document.body;
const heading = document.querySelector("h1") ?? document.createElement("h1");
/** Draws whatever the page has come to show. */
let draw: (() => void) | undefined;

function titleFor(offered: OfferedGame, { state, connection }: TableChangeDetail): string {
  const [say, words] = [tabPhrases.in(pageLanguage()), wordsOf(offered)];
  const game = words.title;
  if (connection === "lost") return say.lost(game);
  if (!state || connection === "gone") return say.plain(game);
  if (state.status === "waiting") return say.waiting(game);
  if (state.status === "over") return say.over(game);
  if (state.toMove === null) return say.plain(game);
  return state.seat !== null && state.waitingFor.includes(state.seat)
    ? say.yourTurn(game)
    : say.theirTurn(game, shownName(at(state.seats, state.toMove), pageLanguage(), words));
}

/** A game of one's own has the element that one of the server's scripts defines, or else is drawn from what the server sends. */
async function elementFor(game: GameOnOffer): Promise<HTMLElement> {
  const tag = `${game.id}-game`;
  if (game.isBuiltIn) await loadScript(`/${tag}.js`);
  else await Promise.all((game.scripts ?? []).map((script) => loadScript(script, "module")));
  return customElements.get(tag) ? document.createElement(tag) : newPlainGame(game);
}

async function showTable(): Promise<void> {
  const [state, games] = await Promise.all([server.state(id), server.games()]);
  const offered = games.find((game) => game.id === state.game);
  if (!offered) return;
  const element = await elementFor(offered);
  const game = {
    ...offered,
    translations: (element as Partial<Pick<GameElement, "game">>).game?.translations ?? offered.translations,
  };
  let latest: TableChangeDetail = { state: null, connection: "connecting" };
  element.setAttribute("server", server.origin);
  element.setAttribute("table", id);
  element.addEventListener("table-change", (event) => {
    latest = (event as CustomEvent<TableChangeDetail>).detail;
    document.title = titleFor(game, latest);
  });
  await show(() => {
    const { title, lang } = wordsOf(game);
    document.title = titleFor(game, latest);
    render(html`<span lang=${lang}>${title}</span>`, heading);
    render(element, main);
  });
}

/** `refusal` is the server's own reason, where it says more than that the table is gone. */
function drawTrouble(isGone: boolean, refusal: TableError | null): void {
  const say = onlinePhrases.in(pageLanguage());
  const usual = isGone ? say.gone : say.lost;
  const way = isGone ? html`<p><a href="/">${say.lobby}</a></p>` : null;
  render(say.region, heading);
  render(
    html`<div class="card">
      <p role="alert">${refusal ? pageLanguage().reword(refusal) : usual}</p>
      ${way}
    </div>`,
    main,
  );
}

async function show(drawing: () => void): Promise<void> {
  await languages.ready;
  draw = drawing;
  draw();
}

function start(): void {
  showTable().catch(async (error: unknown) => {
    const refusal = error instanceof TableError && error.code === "rules-changed" ? error : null;
    const isGone = ["no-table", "no-game", "rules-changed"].includes((error as { code?: string }).code ?? "");
    await show(() => {
      drawTrouble(isGone, refusal);
    });
    if (!isGone) setTimeout(start, BEFORE_TRYING_AGAIN);
  });
}

heading.after(languages.element);
addEventListener(LANGUAGE_CHANGE, () => draw?.());
start();
