import { cardPhrases, parseCard, type Choosable, type LayoutCard } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import "../pieces/playing-card.ts";
import type { Drawing } from "./drawing.ts";

/** A card, a pile or a die, ready to draw. */
export interface Piece extends Choosable {
  /** Stays the same while the piece stays in its zone. */
  readonly key: string;
  /** What a screen reader calls it. */
  readonly name: string;
  readonly art: unknown;
  /** What tells it from other pieces as it moves about the table. Empty for a card that is face down. */
  readonly face: string;
  readonly seat?: number;
  readonly style?: string;
}

/** A button if it carries a move, be that legal or not, so that it keeps the focus from turn to turn. */
export function renderPiece(piece: Piece, isTabStop: boolean, { choices, say }: Drawing): TemplateResult {
  const { key, art, face, seat = nothing, style = "" } = piece;
  const { classes, isOffered, isPicked, press } = choices.of(piece, key);
  const name = piece.isMarked ? `${piece.name}, ${say.marked}` : piece.name;
  if (piece.move === undefined)
    return html`<span
      part="piece"
      class=${classes}
      role="img"
      aria-label=${name}
      data-face=${face}
      data-seat=${seat}
      .style=${style}
      >${art}</span
    >`;
  return html`<button
    part="piece"
    class=${classes}
    aria-disabled=${!isOffered}
    aria-pressed=${isPicked ?? nothing}
    tabindex=${isTabStop ? 0 : -1}
    data-key=${key}
    data-face=${face}
    data-seat=${seat}
    .style=${style}
    @click=${press}
  >
    ${art}<span class="spoken">${name}</span>
  </button>`;
}

/** Tab comes to one piece of a zone: the one that has the focus, or else the first that may be chosen. */
export function tabStopIn<Item extends Choosable & { readonly key: string }>(
  pieces: readonly Item[],
  { choices, focused }: Drawing,
): Item | undefined {
  return (
    pieces.find(({ key }) => key === focused) ??
    pieces.find((piece) => choices.isOffered(piece)) ??
    pieces.find(({ move }) => move !== undefined)
  );
}

/** The `keydown` listener that takes the arrows, Home and End along a zone's pieces. */
export function pieceKeys(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const pieces = [...(event.currentTarget as Element).querySelectorAll("button")];
  const index = pieces.indexOf(event.target as HTMLButtonElement);
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  pieces.at(target % pieces.length)?.focus();
}

export function isFaceDown({ card, text }: LayoutCard): boolean {
  return !card && text === undefined;
}

export function cardPieces(cards: readonly LayoutCard[], zoneKey: string, drawing: Drawing): Piece[] {
  const seen = new Map<string, number>();
  return cards.map((card) => {
    const face = card.card ?? [card.colour, card.text].join(" ").trim();
    const copy = seen.get(face) ?? 0;
    seen.set(face, copy + 1);
    const name = nameOfCard(card, drawing);
    return {
      ...card,
      key: `${zoneKey} ${face} ${copy}`,
      name: card.seat === undefined ? name : drawing.say.playedBy(name, drawing.nameOf(card.seat)),
      face,
      art: cardArt(card),
    };
  });
}

function nameOfCard({ card, text, colour }: LayoutCard, { language, say }: Drawing): string {
  const { name, faceDown } = cardPhrases.in(language);
  if (card) return name(parseCard(card));
  return text === undefined ? faceDown : `${text} ${colour ? say.colour(colour) : ""}`.trim();
}

function cardArt({ card, text, colour }: LayoutCard): TemplateResult {
  if (card || text === undefined)
    return html`<playing-card part="card" card=${card ?? nothing} aria-hidden="true"></playing-card>`;
  const letters = `--letters: ${Math.max(2, ...text.split(" ").map(({ length }) => length))}`;
  return html`<span
    part="card"
    class="own-card"
    data-colour=${colour ?? "white"}
    .style=${letters}
    aria-hidden="true"
  >
    <small>${text}</small><b>${text}</b>
  </span>`;
}
