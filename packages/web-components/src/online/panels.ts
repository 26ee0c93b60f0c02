import type { Language } from "@parlour/core/internal/language";
import { awaitedSeats, vacancies, type OnlineSeat, type OnlineState } from "@parlour/table/internal/online";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { copy } from "../dom/clipboard.ts";
import { onlinePhrases, type OnlinePhrases } from "./phrases.ts";
import type { Visit } from "./visit.ts";

/** What goes above a game, and below it. Without `showsGame`, they stand in its place. */
export interface Panels {
  /** For a live region. */
  readonly news: string;
  readonly above?: unknown;
  readonly below?: unknown;
  readonly showsGame?: boolean;
}

/** What every panel is drawn with. */
export interface Setting {
  readonly language: Language;
  readonly say: OnlinePhrases;
  /** A stored name as the reader sees it. */
  readonly shown: (name: string) => string;
  /** The name that this browser last sat under. */
  readonly usualName: string;
  /** Runs `work`, one at a time, and shows the `Said` that it gives, or what goes wrong. */
  readonly attempt: (work: () => unknown) => void;
}

export function action(label: string, part: string, press: () => unknown): TemplateResult {
  return html`<button part="button ${part}" @click=${press}>${label}</button>`;
}

export function panelsFor(visit: Visit, setting: Setting): Panels {
  const { say } = setting;
  const { known, link, token, whyGone } = visit.table;
  if (link === "gone")
    return {
      news: whyGone ? setting.language.reword(whyGone) : say.gone,
      above: html`<a href=${new URL("/", visit.link).href}>${say.lobby}</a>`,
    };
  if (!known) return { news: link === "lost" ? say.unreachable : say.connecting };

  const trouble = link === "lost" ? say.lost : null;
  const free = vacancies(known);
  const isSeated = known.seat !== null || (token !== null && link !== "open");
  const seats = seatList(known, setting);
  const nameForm = !isSeated && free > 0 ? sitForm(visit, setting) : nothing;
  if (known.status === "waiting") {
    const news = trouble ?? (isSeated ? say.waiting(free) : say.invited);
    return {
      news,
      above: [nameForm, seats, linkToCopy(visit, setting)],
      below: tools(visit, known, setting),
    };
  }
  if (!isSeated && !visit.isWatching) {
    const watch = action(say.watch, "watch", () => {
      setting.attempt(() => (visit.isWatching = true));
    });
    return { news: trouble ?? (free > 0 ? say.invited : say.full), above: [nameForm, seats, watch] };
  }
  return {
    news: trouble ?? (isSeated ? rematchNews(known, setting) : say.watching),
    above: [seats, clock(visit.table.secondsLeft, setting)],
    below: [nameForm, tools(visit, known, setting)],
    showsGame: true,
  };
}

function rematchNews(known: OnlineState, { say, shown }: Setting): string {
  const { status, seats, seat } = known;
  if (status !== "over") return "";
  if (vacancies(known) > 0) return say.waiting(vacancies(known));
  const namesOf = (people: readonly OnlineSeat[]): string[] => people.map(({ name }) => shown(name));
  if (seat !== null && seats[seat]?.wantsRematch) return say.awaitAgain(namesOf(awaitedSeats(known)));
  const eager = seats.filter(({ wantsRematch }) => wantsRematch);
  return eager.length > 0 ? say.wantAgain(namesOf(eager)) : "";
}

function seatList(
  { seats, seat: own, toMove, status }: OnlineState,
  { say, shown }: Setting,
): TemplateResult {
  const label = ({ name: stored, isTaken, present }: OnlineSeat, seat: number): string => {
    const name = shown(stored);
    if (!isTaken) return status === "waiting" ? say.freeSeat : say.left(name);
    return seat === own ? say.you(name) : present ? name : say.away(name);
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

function clock(seconds: number | null, { say }: Setting): unknown {
  if (seconds === null) return nothing;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const time = [...(hours ? [hours] : []), minutes, seconds % 60].join(":").replace(/:(\d)\b/g, ":0$1");
  return html`<b part="clock" role="timer" title=${say.timeLeft} class=${seconds <= 10 ? "urgent" : ""}
    >${time}</b
  >`;
}

function sitForm(visit: Visit, { say, usualName, attempt }: Setting): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get("name") as string;
    attempt(() => visit.sit(name));
  };
  return html`<form @submit=${submit}>
    <label
      >${say.name} <input name="name" required maxlength="40" autocomplete="nickname" value=${usualName}
    /></label>
    <button part="button sit" class="main">${say.sit}</button>
    <small>${say.trust}</small>
  </form>`;
}

function linkToCopy(visit: Visit, setting: Setting): TemplateResult {
  return html`<div class="share">
    <label>${setting.say.share} <input part="link" readonly .value=${visit.link} /></label>
    ${copyButton(visit, setting)}
  </div>`;
}

function copyButton({ link }: Visit, { say, attempt }: Setting): TemplateResult {
  return action(say.copy, "copy", () => {
    attempt(() =>
      copy(link).then(
        () => onlinePhrases.say("copied"),
        () => onlinePhrases.say("copyByHand", link),
      ),
    );
  });
}

function tools(visit: Visit, known: OnlineState, setting: Setting): TemplateResult {
  const { say, attempt } = setting;
  const hasRecords = known.status !== "waiting" && known.can.download;
  const download = action(say.download, "records", () => {
    attempt(() => visit.download());
  });
  const leave = action(say.leave, "leave", () => {
    if (known.status !== "playing" || confirm(say.confirmLeaving)) attempt(() => visit.leave());
  });
  return html`<div class="tools">
    ${known.status === "waiting" ? nothing : copyButton(visit, setting)}
    ${known.seat === null ? nothing : [hasRecords ? download : nothing, leave]}
  </div>`;
}
