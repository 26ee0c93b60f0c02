import { holdingUp, type OnlineSeat } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { PanelContext } from "./panel-context.ts";
import { withTeam } from "./phrases.ts";

/** Who is at the table. Free seats are listed only where the game waits for them. */
export function seatList({ known, words, say }: PanelContext): TemplateResult {
  const { seats, seat: own, status, host, dealsItself } = known;
  const label = (holder: OnlineSeat, seat: number): string => {
    const name = words.shown(holder);
    // A name that nobody chose is that of a bot, which took a free seat for one game.
    if (!holder.isTaken) return status === "waiting" || holder.defaultName ? say.freeSeat : say.left(name);
    return seat === own ? say.you(name) : holder.present ? name : say.away(name);
  };
  const item = (holder: OnlineSeat, seat: number): TemplateResult =>
    html`<li
      class=${holder.present ? "here" : ""}
      aria-current=${holdingUp(known).includes(seat)}
      title=${label(holder, seat)}
    >
      ${seat === host ? html`<span role="img" aria-label=${say.host} title=${say.host}>★</span>` : nothing}
      <bdi
        >${withTeam(label(holder, seat), seat, known.status === "waiting" ? known.teams : undefined, say)}</bdi
      >
    </li>`;
  return html`<ul part="people">
    ${seats.map((holder, seat) => (dealsItself && !holder.isTaken ? nothing : item(holder, seat)))}
  </ul>`;
}

export function clock({ stay, say }: PanelContext): unknown {
  const seconds = stay.client.secondsLeft;
  if (seconds === null) return nothing;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const time = [...(hours ? [hours] : []), minutes, seconds % 60].join(":").replace(/:(\d)\b/g, ":0$1");
  return html`<b part="clock" role="timer" title=${say.timeLeft} class=${seconds <= 10 ? "urgent" : ""}
    >${time}</b
  >`;
}

export function sitForm({ stay, say, usualName, attempt }: PanelContext): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get("name") as string;
    attempt(() => stay.sit(name));
  };
  return html`<form @submit=${submit}>
    <label
      >${say.name} <input name="name" required maxlength="40" autocomplete="nickname" value=${usualName}
    /></label>
    <button part="button sit" class="main">${say.sit}</button>
    <small>${say.trust}</small>
  </form>`;
}
