import type { OnlineSeat, OnlineState } from "@parlour/table/internal/online";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { AT_TABLE as SAY } from "./phrases.ts";
import type { Visit } from "./visit.ts";

/** What goes above a game, and below it. Without `showsGame`, they stand in its place. */
export interface Panels {
  /** For a live region. */
  readonly news: string;
  readonly above?: unknown;
  readonly below?: unknown;
  readonly showsGame?: boolean;
}

export interface Doings {
  /** The name that this browser last sat under. */
  readonly usualName: string;
  /** Runs `work`, one at a time, and shows what it says or what goes wrong. */
  readonly attempt: (work: () => unknown) => void;
}

export function action(label: string, part: string, press: () => unknown): TemplateResult {
  return html`<button part="button ${part}" @click=${press}>${label}</button>`;
}

export function panelsFor(visit: Visit, doings: Doings): Panels {
  const { known, link, token } = visit.table;
  if (link === "gone")
    return { news: SAY.gone, above: html`<a href=${new URL("/", visit.link).href}>${SAY.lobby}</a>` };
  if (!known) return { news: link === "lost" ? SAY.unreachable : SAY.connecting };

  const trouble = link === "lost" ? SAY.lost : null;
  const free = known.status === "playing" ? 0 : known.seats.filter(({ isTaken }) => !isTaken).length;
  const isSeated = known.seat !== null || (token !== null && link !== "open");
  const seats = seatList(known);
  const nameForm = !isSeated && free > 0 ? sitForm(visit, doings) : nothing;
  if (known.status === "waiting") {
    const news = trouble ?? (isSeated ? SAY.waiting(free) : SAY.invited);
    return { news, above: [nameForm, seats, linkToCopy(visit, doings)], below: tools(visit, known, doings) };
  }
  if (!isSeated && !visit.isWatching) {
    const watch = action(SAY.watch, "watch", () => {
      doings.attempt(() => (visit.isWatching = true));
    });
    return { news: trouble ?? (free > 0 ? SAY.invited : SAY.full), above: [nameForm, seats, watch] };
  }
  return {
    news: trouble ?? (isSeated ? rematchNews(known, free) : SAY.watching),
    above: [seats, clock(visit.table.secondsLeft)],
    below: [nameForm, tools(visit, known, doings)],
    showsGame: true,
  };
}

function rematchNews({ status, seats, seat }: OnlineState, free: number): string {
  if (status !== "over") return "";
  if (free > 0) return SAY.waiting(free);
  const namesOf = (wants: boolean): string[] =>
    seats.flatMap(({ name, isBot, wantsRematch }) => (!isBot && wantsRematch === wants ? name : []));
  if (seat !== null && seats[seat]?.wantsRematch) return SAY.awaitAgain(namesOf(false));
  return namesOf(true).length > 0 ? SAY.wantAgain(namesOf(true)) : "";
}

function seatList({ seats, seat: own, toMove, status }: OnlineState): TemplateResult {
  const label = ({ name, isTaken, present }: OnlineSeat, seat: number): string => {
    if (!isTaken) return status === "waiting" ? SAY.freeSeat : SAY.left(name);
    return seat === own ? SAY.you(name) : present ? name : SAY.away(name);
  };
  return html`<ul part="people">
    ${seats.map(
      (holder, seat) =>
        html`<li class=${holder.present ? "here" : ""} aria-current=${seat === toMove}>
          <bdi>${label(holder, seat)}</bdi>
        </li>`,
    )}
  </ul>`;
}

function clock(seconds: number | null): unknown {
  if (seconds === null) return nothing;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const time = [...(hours ? [hours] : []), minutes, seconds % 60].join(":").replace(/:(\d)\b/g, ":0$1");
  return html`<b part="clock" role="timer" title=${SAY.timeLeft} class=${seconds <= 10 ? "urgent" : ""}
    >${time}</b
  >`;
}

function sitForm(visit: Visit, { usualName, attempt }: Doings): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get("name") as string;
    attempt(() => visit.sit(name));
  };
  return html`<form @submit=${submit}>
    <label
      >${SAY.name} <input name="name" required maxlength="40" autocomplete="nickname" value=${usualName}
    /></label>
    <button part="button sit" class="main">${SAY.sit}</button>
    <small>${SAY.trust}</small>
  </form>`;
}

function linkToCopy(visit: Visit, doings: Doings): TemplateResult {
  return html`<div class="share">
    <label>${SAY.share} <input part="link" readonly .value=${visit.link} /></label>
    ${copyButton(visit, doings)}
  </div>`;
}

function copyButton({ link }: Visit, { attempt }: Doings): TemplateResult {
  return action(SAY.copy, "copy", () => {
    attempt(() =>
      copy(link).then(
        () => SAY.copied,
        () => SAY.copyByHand(link),
      ),
    );
  });
}

/** `navigator.clipboard` is missing on plain http, which is how friends on one network reach a server. */
async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- See above.
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!isCopied) throw new Error();
}

function tools(visit: Visit, known: OnlineState, doings: Doings): TemplateResult {
  const { attempt } = doings;
  const hasRecords = known.status === "over" || (known.status === "playing" && known.gameNumber > 1);
  const download = action(SAY.download, "records", () => {
    attempt(() => visit.download());
  });
  const leave = action(SAY.leave, "leave", () => {
    if (known.status !== "playing" || confirm(SAY.confirmLeaving)) attempt(() => visit.leave());
  });
  return html`<div class="tools">
    ${known.status === "waiting" ? nothing : copyButton(visit, doings)}
    ${known.seat === null ? nothing : [hasRecords ? download : nothing, leave]}
  </div>`;
}
