import type { OnlineSeat } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { PanelContext } from "./panel-context.ts";

/** Who is at the table. Free seats are listed only where the game waits for them. */
export function seatList({ known, words, say }: PanelContext): TemplateResult {
  const { seats, seat: own, waitingFor, status, host, dealsItself } = known;
  const label = (holder: OnlineSeat, seat: number): string => {
    const name = words.shown(holder);
    if (!holder.isTaken) return status === "waiting" ? say.freeSeat : say.left(name);
    return seat === own ? say.you(name) : holder.present ? name : say.away(name);
  };
  const item = (holder: OnlineSeat, seat: number): TemplateResult =>
    html`<li
      class=${holder.present ? "here" : ""}
      aria-current=${waitingFor.includes(seat)}
      title=${label(holder, seat)}
    >
      ${seat === host ? html`<span role="img" aria-label=${say.host} title=${say.host}>★</span>` : nothing}
      <bdi>${label(holder, seat)}</bdi>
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
