import { ServerProblem, type GameOnOffer, type ServerApi } from "@parlour/remote/internal";
import type { OnlineState } from "@parlour/table/internal/online";
import { html, nothing } from "lit";
import { forgetSeat, keptSeats, type KeptSeat } from "../src/online/kept-seats.ts";
import { IN_LOBBY } from "../src/online/phrases.ts";

/** The tables where this browser has a seat, and how each stands. */
export async function yourTables(server: ServerApi, games: readonly GameOnOffer[]): Promise<unknown> {
  async function itemFor(seat: KeptSeat): Promise<unknown> {
    try {
      const state = await server.state(seat.table, seat.token);
      const names = state.seats.flatMap(({ name, isTaken }) => (isTaken ? name : []));
      return html`<li>
        <a href=${server.linkTo(seat.table)}>${games.find(({ id }) => id === state.game)?.title}</a>
        <span>${IN_LOBBY.company(names)}</span> <b>${standingOf(state)}</b>
      </li>`;
    } catch (error) {
      if (error instanceof ServerProblem && ["no-table", "no-seat"].includes(error.code)) forgetSeat(seat);
      return null;
    }
  }
  const items = (await Promise.all(keptSeats(server.origin).map(itemFor))).filter(Boolean);
  if (items.length === 0) return nothing;
  return html`<section class="card">
    <h2>${IN_LOBBY.yourTables}</h2>
    <ul>
      ${items}
    </ul>
  </section>`;
}

function standingOf({ status, toMove, seat }: OnlineState): string {
  if (status === "playing") return toMove === seat ? IN_LOBBY.yourTurn : IN_LOBBY.playing;
  return status === "waiting" ? IN_LOBBY.waiting : IN_LOBBY.over;
}
