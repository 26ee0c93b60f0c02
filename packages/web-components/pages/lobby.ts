import { ServerApi } from "@parlour/table/internal";
import { html, render } from "lit";
import { LanguageSwitch, pageLanguage } from "../site/language-switch.ts";
import { LANGUAGE_CHANGE } from "../src/dom/language.ts";
import { NewTableForm } from "./new-table-form.ts";
import { lobbyPhrases, type LobbyPhrases } from "./phrases.ts";
import { findYourTables, renderYourTables } from "./your-tables.ts";

type Content = (say: LobbyPhrases) => unknown;

const server = new ServerApi(location.origin);
const languages = new LanguageSwitch(["/parlour", "/pages"]);

async function lobby(): Promise<Content> {
  const games = await server.games();
  const form = new NewTableForm(server, games);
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
