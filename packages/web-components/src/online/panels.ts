import type { Language, Said } from "@parlour/core";
import {
  awaitedSeats,
  vacancies,
  type OnlineSeat,
  type OnlineState,
  type RemoteClient,
} from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { copy } from "../dom/clipboard.ts";
import { onlinePhrases, type OnlinePhrases } from "./phrases.ts";

/** What goes above a game, and below it. Without `showsGame`, they stand in its place. */
export interface Panels {
  /** For a live region. */
  readonly news: string;
  readonly above?: unknown;
  readonly below?: unknown;
  readonly showsGame?: boolean;
}

/** What the panels' buttons do. */
export interface OnlineActions {
  /** The table's, to send to friends. */
  readonly link: string;
  readonly sit: (name: string) => Promise<void>;
  readonly watch: () => void;
  readonly leave: () => Promise<void>;
  /** Gives a remark if there is nothing to download. */
  readonly download: () => Promise<Said | undefined>;
}

/** What every panel is drawn with. */
interface PanelContext extends OnlineActions {
  readonly isWatching: boolean;
  readonly language: Language;
  readonly say: OnlinePhrases;
  /** A seat's name as the reader sees it. */
  readonly shown: (holder: OnlineSeat) => string;
  /** The name that this browser last sat under. */
  readonly usualName: string;
  /** Runs `work`, one at a time, and shows the `Said` that it gives, or what goes wrong. */
  readonly attempt: (work: () => unknown) => void;
}

export function action(label: string, part: string, press: () => unknown): TemplateResult {
  return html`<button part="button ${part}" @click=${press}>${label}</button>`;
}

export function panelsFor(client: RemoteClient, context: PanelContext): Panels {
  const { say } = context;
  const { known, link, token, whyGone } = client;
  if (link === "gone")
    return {
      news: whyGone ? context.language.reword(whyGone) : say.gone,
      above: html`<a href=${new URL("/", context.link).href}>${say.lobby}</a>`,
    };
  if (!known) return { news: link === "lost" ? say.unreachable : say.connecting };

  const trouble = link === "lost" ? say.lost : null;
  const free = vacancies(known);
  const isSeated = known.seat !== null || (token !== null && link !== "open");
  const seats = seatList(known, context);
  const nameForm = !isSeated && free > 0 ? sitForm(context) : nothing;
  if (known.status === "waiting") {
    const news = trouble ?? (isSeated ? say.waiting(free) : say.invited);
    return {
      news,
      above: [nameForm, seats, linkToCopy(context)],
      below: tools(known, context),
    };
  }
  if (!isSeated && !context.isWatching) {
    const watch = action(say.watch, "watch", () => {
      context.attempt(context.watch);
    });
    return { news: trouble ?? (free > 0 ? say.invited : say.full), above: [nameForm, seats, watch] };
  }
  return {
    news: trouble ?? (isSeated ? rematchNews(known, context) : say.watching),
    above: [seats, clock(client.secondsLeft, context)],
    below: [nameForm, tools(known, context)],
    showsGame: true,
  };
}

function rematchNews(known: OnlineState, { say, shown }: PanelContext): string {
  const { status, seats, seat } = known;
  if (status !== "over") return "";
  if (vacancies(known) > 0) return say.waiting(vacancies(known));
  const namesOf = (people: readonly OnlineSeat[]): string[] => people.map(shown);
  if (seat !== null && seats[seat]?.wantsRematch) return say.awaitAgain(namesOf(awaitedSeats(known)));
  const eager = seats.filter(({ wantsRematch }) => wantsRematch);
  return eager.length > 0 ? say.wantAgain(namesOf(eager)) : "";
}

function seatList(
  { seats, seat: own, toMove, status }: OnlineState,
  { say, shown }: PanelContext,
): TemplateResult {
  const label = (holder: OnlineSeat, seat: number): string => {
    const [name, { isTaken, present }] = [shown(holder), holder];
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

function clock(seconds: number | null, { say }: PanelContext): unknown {
  if (seconds === null) return nothing;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const time = [...(hours ? [hours] : []), minutes, seconds % 60].join(":").replace(/:(\d)\b/g, ":0$1");
  return html`<b part="clock" role="timer" title=${say.timeLeft} class=${seconds <= 10 ? "urgent" : ""}
    >${time}</b
  >`;
}

function sitForm({ say, usualName, sit, attempt }: PanelContext): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get("name") as string;
    attempt(() => sit(name));
  };
  return html`<form @submit=${submit}>
    <label
      >${say.name} <input name="name" required maxlength="40" autocomplete="nickname" value=${usualName}
    /></label>
    <button part="button sit" class="main">${say.sit}</button>
    <small>${say.trust}</small>
  </form>`;
}

function linkToCopy(context: PanelContext): TemplateResult {
  return html`<div class="share">
    <label>${context.say.share} <input part="link" readonly .value=${context.link} /></label>
    ${copyButton(context)}
  </div>`;
}

function copyButton({ link, say, attempt }: PanelContext): TemplateResult {
  return action(say.copy, "copy", () => {
    attempt(() =>
      copy(link).then(
        () => onlinePhrases.say("copied"),
        () => onlinePhrases.say("copyByHand", link),
      ),
    );
  });
}

function tools(known: OnlineState, context: PanelContext): TemplateResult {
  const { say, attempt } = context;
  const hasRecords = known.status !== "waiting" && known.can.download;
  const download = action(say.download, "records", () => {
    attempt(context.download);
  });
  const leave = action(say.leave, "leave", () => {
    if (known.status !== "playing" || confirm(say.confirmLeaving)) attempt(context.leave);
  });
  return html`<div class="tools">
    ${known.status === "waiting" ? nothing : copyButton(context)}
    ${known.seat === null ? nothing : [hasRecords ? download : nothing, leave]}
  </div>`;
}
