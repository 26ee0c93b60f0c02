import { Hand, parseCard } from "../../authoring.ts";
import { SEATS } from "./options.ts";
import { restrictionOn, type Restriction } from "./tricks.ts";
import type { HeartsView } from "./view.ts";

/** Why a move is illegal, for each language to put in its own words. */
export type Objection = Restriction | "not-held" | "no-pass";

/** Takes the view of the seat whose move was refused. Nothing where the engine's own words say enough. */
export function objectionTo(view: HeartsView, move: string): Objection | null {
  if (view.leader === null || view.hand === null || move === "deal") return null;
  if (move.startsWith("pass")) return "no-pass";
  if (!view.hand.includes(move)) return "not-held";
  const [led] = view.trick.map(({ card }) => parseCard(card));
  return restrictionOn(
    new Hand(view.hand.map(parseCard)),
    led,
    view.played.length < SEATS,
    view.areHeartsBroken,
  );
}
