import { shownName, type OnlineState, type ServerApi } from "@parlour/table/internal";
import { html, nothing } from "lit";
import { pageLanguage } from "../site/language-switch.ts";
import { storedSeats } from "../src/online/stored-seats.ts";
import { wordsOf, type OfferedGame } from "./game-words.ts";
import { lobbyPhrases, type LobbyPhrases } from "./phrases.ts";

/** A table where this browser has a seat. */
interface YourTable {
  readonly link: string;
  readonly game: OfferedGame;
  readonly state: OnlineState;
}

export async function findYourTables(server: ServerApi, games: readonly OfferedGame[]): Promise<YourTable[]> {
  async function tableOf(seat: { table: string; token: string }): Promise<YourTable | null> {
    try {
      const state = await server.state(seat.table, seat.token);
      const game = games.find(({ id }) => id === state.game);
      return game ? { link: server.linkTo(seat.table), game, state } : null;
    } catch {
      return null;
    }
  }
  return (await Promise.all(storedSeats(server.origin).map(tableOf))).filter((table) => table !== null);
}

export function renderYourTables(tables: readonly YourTable[]): unknown {
  if (tables.length === 0) return nothing;
  const say = lobbyPhrases.in(pageLanguage());
  const items = tables.map(({ link, game, state }) => {
    const words = wordsOf(game);
    const { title, lang } = words;
    const names = state.seats.flatMap((holder) =>
      holder.isTaken ? shownName(holder, pageLanguage(), words) : [],
    );
    return html`<li>
      <a href=${link} lang=${lang}>${title}</a>
      <span>${say.company(names)}</span> <b>${standingOf(state, say)}</b>
    </li>`;
  });
  return html`<section class="card">
    <h2>${say.yourTables}</h2>
    <ul>
      ${items}
    </ul>
  </section>`;
}

function standingOf({ status, toMove, seat }: OnlineState, say: LobbyPhrases): string {
  if (status === "playing") return toMove === seat ? say.yourTurn : say.playing;
  return status === "waiting" ? say.waiting : say.over;
}
