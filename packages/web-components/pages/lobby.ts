import { ServerApi } from "@parlour/remote/internal";
import { html, render } from "lit";
import { IN_LOBBY } from "../src/online/phrases.ts";
import { NewTableForm } from "./new-table-form.ts";
import { yourTables } from "./your-tables.ts";

const server = new ServerApi(location.origin);
const main = document.querySelector("main") ?? document.body;

async function show(): Promise<void> {
  const games = await server.games();
  const form = new NewTableForm(server, games);
  render(
    html`<p class="lead">${IN_LOBBY.lead}</p>
      ${await yourTables(server, games)}${form.element}`,
    main,
  );
}

show().catch(() => render(html`<p class="card" role="alert">${IN_LOBBY.unreachable}</p>`, main));
