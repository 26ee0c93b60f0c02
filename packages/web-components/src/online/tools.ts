import { html, nothing, type TemplateResult } from "lit/html.js";
import { action, copyButton, linkToCopy, request, type PanelContext } from "./panel-context.ts";

/** What the table is waiting for this seat to do, outside the game's own moves. It stands where it can't be missed. */
export function calls(context: PanelContext): unknown {
  const {
    known: { can, status, seats, seat },
    stay: { visit },
    words,
  } = context;
  // After a game the host asks for a rematch like anyone, and only then is offered to wait no longer.
  const mayStart = can.start && (status === "waiting" || seats[seat ?? -1]?.wantsRematch);
  if (mayStart)
    return html`<div class="calls">${request(context, words.start, "start", () => visit.start())}</div>`;
  if (words.ownAbsence === null) return nothing;
  const answers = can.rebuy
    ? [
        request(context, words.say.rebuy, "rebuy", () => visit.rebuy()),
        request(context, words.say.decline, "decline", () => visit.declineRebuy()),
      ]
    : request(context, words.say.comeBack, "come-back", () => visit.comeBack());
  return html`<div class="calls"><b>${words.ownAbsence}</b> ${answers}</div>`;
}

/** All else that can be asked for, under the game. */
export function tools(context: PanelContext): TemplateResult {
  const { known, stay, words, say, attempt } = context;
  const { can, leaving, status, seat } = known;
  const download = action(say.download, "records", () => {
    attempt(() => stay.download());
  });
  const question = leaving && leaving !== "frees-seat" ? words.say.confirmLeaving(leaving) : undefined;
  return html`<div class="tools">
      ${status === "waiting" ? nothing : copyButton(context, say.copy, stay.link)}
      ${can.sitOut ? request(context, words.say.sitOut, "sit-out", () => stay.visit.sitOut()) : nothing}
      ${can.download ? download : nothing}
      ${can.leave ? request(context, words.say.leave, "leave", () => stay.leave(), question) : context.elsewhere}
    </div>
    ${seat === null || stay.canStoreSeat ? nothing : html`<p part="notice">${say.noStorage}</p>`}
    ${seat === null ? nothing : moreTools(context, seat)}`;
}

function moreTools(context: PanelContext, seat: number): TemplateResult {
  const { known, stay, words, say, language } = context;
  const { muted, allow } = stay.chime;
  const mute = ({ target }: Event): void => {
    muted.isOn = !(target as HTMLInputElement).checked;
    allow();
  };
  return html`<details part="table-tools">
    <summary>${known.host === seat ? say.hostsTools : say.moreTools}</summary>
    <div class="tools">
      <label class="tick"
        ><input type="checkbox" .checked=${!muted.isOn} @change=${mute} /> ${say.chime}</label
      >
      ${known.can.moveSeat ? request(context, words.say.moveSeat, "move-seat", () => stay.linkSeat(seat)) : nothing}
      ${hostsTools(context)}
      ${stay.seatLink && linkToCopy(context, words.say.seatLink(words.nameOf(stay.seatLink.seat)), stay.seatLink.link)}
      <small
        >${say.inTerminal} <code>parlour join ${stay.seatLink?.forTerminal ?? stay.visit.link}</code></small
      >
      ${known.notices.map((notice) => html`<small>${language.reword(notice)}</small>`)}
    </div>
  </details>`;
}

function hostsTools(context: PanelContext): unknown[] {
  const {
    known: { can, seats },
    stay,
    words: { say, nameOf },
  } = context;
  return [
    can.end ? request(context, say.end, "end", () => stay.visit.end(), say.confirmEnding) : nothing,
    can.handOver?.map((seat) =>
      request(
        context,
        say.handOver(nameOf(seat)),
        "hand-over",
        () => stay.linkSeat(seat),
        say.confirmHandingOver(nameOf(seat)),
      ),
    ),
    can.remove?.map((seat) =>
      request(
        context,
        say.remove(nameOf(seat)),
        "remove",
        () => stay.visit.remove(seat, seats[seat]?.person),
        say.confirmRemoving(nameOf(seat)),
      ),
    ),
  ];
}
