import { ServerApi, type GameOnOffer } from "@parlour/remote/internal";
import { html, render } from "lit";
import type { TableChangeDetail } from "../src/online/online-controller.ts";
import { AT_TABLE, IN_TAB } from "../src/online/phrases.ts";
import { definePlainGame } from "./plain-game.ts";

// A table's page is its game's element, with parlour-online.js, as any other site would have it.

const BEFORE_TRYING_AGAIN = 2000;
const server = new ServerApi(location.origin);
const id = location.pathname.split("/")[2] ?? "";
const main = document.querySelector("main") ?? document.body;

function titleFor(game: string, { state, connection }: TableChangeDetail): string {
  if (connection === "lost") return IN_TAB.lost(game);
  if (!state || connection === "gone") return IN_TAB.plain(game);
  if (state.status === "waiting") return IN_TAB.waiting(game);
  if (state.status === "over") return IN_TAB.over(game);
  if (state.toMove === null) return IN_TAB.plain(game);
  return state.toMove === state.seat
    ? IN_TAB.yourTurn(game)
    : IN_TAB.theirTurn(game, state.seats[state.toMove]?.name ?? "");
}

function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

async function elementFor(game: GameOnOffer): Promise<HTMLElement> {
  if (!game.isBuiltIn) return document.createElement(definePlainGame(game));
  await loadScript(`/${game.id}-game.js`);
  return document.createElement(`${game.id}-game`);
}

async function show(): Promise<void> {
  const [state, games] = await Promise.all([server.state(id), server.games()]);
  const game = games.find((offered) => offered.id === state.game);
  if (!game) return;
  const element = await elementFor(game);
  element.setAttribute("server", server.origin);
  element.setAttribute("table", id);
  element.addEventListener("table-change", (event) => {
    document.title = titleFor(game.title, (event as CustomEvent<TableChangeDetail>).detail);
  });
  document.querySelector("h1")?.replaceChildren(game.title);
  render(element, main);
}

function start(): void {
  show().catch((error: unknown) => {
    const isGone = ["no-table", "no-game"].includes((error as { code?: string }).code ?? "");
    document.querySelector("h1")?.replaceChildren(AT_TABLE.region);
    const way = isGone ? html`<p><a href="/">${AT_TABLE.lobby}</a></p>` : null;
    render(
      html`<div class="card">
        <p role="alert">${isGone ? AT_TABLE.gone : AT_TABLE.lost}</p>
        ${way}
      </div>`,
      main,
    );
    if (!isGone) setTimeout(start, BEFORE_TRYING_AGAIN);
  });
}

start();
