import { awaitedSeats } from "@parlour/table/internal";
import { html, nothing } from "lit/html.js";
import { action, linkToCopy, type PanelContext } from "./panel-context.ts";
import { clock, seatList, sitForm } from "./people.ts";
import { standings } from "./standings.ts";
import { calls, tools } from "./tools.ts";

/** What goes above a game, and below it. Without `showsGame`, they stand in its place. */
export interface Panels {
  /** For a live region. */
  readonly news: string;
  readonly above?: unknown;
  readonly below?: unknown;
  readonly showsGame?: boolean;
}

/** For a table that the server has told of. */
export function panelsFor(context: PanelContext): Panels {
  const { known, stay, words, say } = context;
  const { link, token } = stay.client;
  const trouble = link === "lost" ? say.lost : null;
  const isSeated = known.seat !== null || (token !== null && link !== "open");
  const seats = seatList(context);
  const maySit = !isSeated && known.can.sit === true;
  const nameForm = maySit ? sitForm(context) : nothing;
  const invitation = maySit ? say.invited : say.full;
  if (known.status === "waiting") {
    return {
      news: trouble ?? (isSeated ? (words.holdUp ?? say.waiting(known.seatsToFill)) : invitation),
      above: [nameForm, seats, linkToCopy(context, say.share, stay.link), calls(context)],
      below: tools(context),
    };
  }
  if (!isSeated && !stay.watching.isOn) {
    const watch = action(say.watch, "watch", () => {
      context.attempt(() => void (stay.watching.isOn = true));
    });
    return { news: trouble ?? invitation, above: [nameForm, seats, watch] };
  }
  return {
    news:
      trouble ??
      (words.ownAbsence === null ? words.holdUp : "") ??
      (isSeated ? rematchNews(context) : say.watching),
    above: html`${seats}${clock(context)}${calls(context)}`,
    below: html`${nameForm}${standings(context)}${tools(context)}`,
    showsGame: true,
  };
}

function rematchNews({ known, words, say }: PanelContext): string {
  const { status, seats, seat, seatsToFill } = known;
  if (status !== "over") return "";
  if (seatsToFill > 0) return say.waiting(seatsToFill);
  const awaited = awaitedSeats(known).map(words.shown);
  if (seat !== null && seats[seat]?.wantsRematch && awaited.length > 0) return say.awaitAgain(awaited);
  const eager = seats.filter(({ wantsRematch }) => wantsRematch);
  return eager.length > 0 ? say.wantAgain(eager.map(words.shown)) : "";
}
