import { games as builtIn, type Game } from "@parlour/core";
import { ServerApi, type GameOnOffer } from "@parlour/table/internal";
import { html, render } from "lit";
import { LanguageSwitch, pageLanguage } from "../site/language-switch.ts";
import { LANGUAGE_CHANGE } from "../src/dom/language.ts";
import { NewTableForm } from "./new-table-form.ts";
import { lobbyPhrases, type LobbyPhrases } from "./phrases.ts";
import { findYourTables, renderYourTables } from "./your-tables.ts";

type Content = (say: LobbyPhrases) => unknown;

const server = new ServerApi(location.origin);
const languages = new LanguageSwitch(["/parlour", "/pages"]);

function builtInGame({ id, isBuiltIn }: GameOnOffer): Game | undefined {
  return isBuiltIn ? builtIn.find((game) => game.id === id) : undefined;
}

/** Such a game gains the most from a screen for each player, so the lobby opens with one, unless the server was given a game. */
function hasPrivateHands(game: GameOnOffer): boolean {
  const rules = builtInGame(game)?.rules;
  return rules !== undefined && rules.privateHands !== false;
}

async function lobby(): Promise<Content> {
  const games = (await server.games()).map((game) => ({
    ...game,
    translations: builtInGame(game)?.translations ?? game.translations,
  }));
  const form = new NewTableForm(
    server,
    games,
    games.find(({ isBuiltIn }) => !isBuiltIn) ?? games.find(hasPrivateHands),
  );
  const tables = await findYourTables(server, games);
  return (say) =>
    html`<p class="lead">${say.lead}</p>
      ${renderYourTables(tables)}${form.element}`;
}

const apology: Content = (say) => html`<p class="card" role="alert">${say.unreachable}</p>`;

async function show(): Promise<void> {
  const [content] = await Promise.all([lobby().catch(() => apology), languages.ready]);
  const draw = (): void => {
    render(content(lobbyPhrases.in(pageLanguage())), document.querySelector("main") ?? document.body);
  };
  draw();
  addEventListener(LANGUAGE_CHANGE, draw);
  document.querySelector("header")?.append(languages.element);
}

void show();
