import { writeNumber, type TrickZone } from "@parlour/core";
import { choosablesIn, type FullCards, type FullDice, type FullZone } from "@parlour/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { diePhrases } from "../pieces/die-phrases.ts";
import "../pieces/game-die.ts";
import { classes, properties } from "./attributes.ts";
import type { Drawing } from "./drawing.ts";
import { renderGrid } from "./grid.ts";
import { cardPieces, isFaceDown, pieceKeys, renderPiece, tabStopIn, type Piece } from "./pieces.ts";
import { sizeOf, trickReach } from "./sizes.ts";

/** How many cards of a hand fit side by side, and can each be tapped, at three widths of the table. */
const CARDS_IN_A_LINE = { narrow: 9, medium: 13, wide: 20 };
/** Nobody counts more backs than these by eye. */
const MOST_BACKS = 20;

/** `key` names the zone by its place in the layout. */
export function renderZone(zone: FullZone, key: string, drawing: Drawing): TemplateResult {
  const count = "cards" in zone ? zone.cards.length : nothing;
  const winner = zone.kind === "trick" ? zone.winner : undefined;
  return html`<div
    part="zone"
    class=${zone.kind}
    data-zone=${key}
    data-count=${count}
    data-winner=${winner ?? nothing}
    .style=${properties(sizeOf(zone, drawing.scores.length))}
  >
    ${contentsOf(zone, key, drawing)}
    ${zone.label ? html`<small part="label" aria-hidden="true">${zone.label}</small>` : nothing}
  </div>`;
}

function contentsOf(zone: FullZone, key: string, drawing: Drawing): TemplateResult {
  switch (zone.kind) {
    case "row":
    case "fan":
      return renderSpread(zone, key, drawing);
    case "pile":
      return renderPile(zone, key, drawing);
    case "trick":
      return renderTrick(zone, key, drawing);
    case "dice":
      return renderDice(zone, key, drawing);
    case "grid":
      return renderGrid(zone, key, drawing);
  }
}

interface Group {
  readonly name: string;
  readonly style?: string;
  /** True if a screen reader needs only the group's name. */
  readonly isOneImage?: boolean;
}

function renderGroup(
  pieces: readonly Piece[],
  { name, style = "", isOneImage }: Group,
  drawing: Drawing,
): TemplateResult {
  const tabStop = tabStopIn(pieces, drawing);
  const hasChoice = pieces.some((piece) => drawing.choices.isOffered(piece));
  return html`<div
    class=${classes({ pieces: true, backs: isOneImage, choosing: hasChoice, empty: pieces.length === 0 })}
    role=${isOneImage ? "img" : tabStop ? "toolbar" : "group"}
    aria-label=${name}
    .style=${style}
    @keydown=${pieceKeys}
  >
    ${repeat(
      pieces,
      ({ key }) => key,
      (piece) => renderPiece(piece, piece === tabStop, drawing),
    )}
  </div>`;
}

function renderSpread({ cards, label }: FullCards, key: string, drawing: Drawing): TemplateResult {
  const { say } = drawing;
  const areBacks = cards.length > 0 && cards.every((card) => isFaceDown(card) && card.move === undefined);
  const shown = areBacks ? cards.slice(0, MOST_BACKS) : cards;
  const pieces = cardPieces(shown, key, drawing).map((piece, index) => ({
    ...piece,
    style: properties({ index }),
  }));
  const shape: Record<string, number> = { count: shown.length, gaps: Math.max(shown.length - 1, 1) };
  for (const [width, most] of Object.entries(CARDS_IN_A_LINE)) {
    const lines = Math.ceil(shown.length / most) || 1;
    shape[`${width}-lines`] = lines;
    shape[`${width}-gaps`] = Math.max(Math.ceil(shown.length / lines) - 1, 1);
  }
  const name = areBacks ? [label ?? [], say.faceDown(cards.length)].flat().join(", ") : (label ?? say.cards);
  return renderGroup(pieces, { name, style: properties(shape), isOneImage: areBacks }, drawing);
}

function renderPile(zone: FullCards, key: string, drawing: Drawing): TemplateResult {
  const { say, language } = drawing;
  const { length } = zone.cards;
  const [top] = cardPieces(zone.cards.slice(-1), key, drawing);
  const name = top ? say.pile(top.name, length) : say.emptyPile;
  const pile: Piece = {
    face: "",
    ...top,
    ...choosablesIn(zone)[0],
    key,
    name: zone.label ? `${zone.label}, ${name}` : name,
    style: properties({ depth: Math.min(Math.ceil((length - 1) / 12), 2) }),
    art:
      top &&
      html`${top.art}<b part="count" class="label" aria-hidden="true">${writeNumber(length, language)}</b>`,
  };
  return renderGroup([pile], { name: zone.label ?? say.cards }, drawing);
}

/** Each card lies towards its seat. A seat's later cards overlap its earlier ones. */
function renderTrick({ cards, label, winner }: TrickZone, key: string, drawing: Drawing): TemplateResult {
  const { say, nameOf, scores } = drawing;
  const [across, down] = trickReach(scores.length);
  const pieces = cardPieces(cards, key, drawing).map((piece, index) => {
    const angle = (2 * Math.PI * ((piece.seat ?? 0) - drawing.nearest)) / scores.length;
    const earlier = cards.slice(0, index).filter(({ seat }) => seat === piece.seat).length;
    const place = { x: -Math.sin(angle) * across + earlier * 0.3, y: Math.cos(angle) * down };
    // Whatever the order of play, a card lies over those above it, which leaves every corner in sight.
    const layer = Math.round((place.y + down) * 10 + place.x + across);
    const isMarked = piece.isMarked ?? piece.seat === winner;
    return {
      ...piece,
      isMarked,
      style: properties({ ...place, layer, tilt: [-3, 2, -1, 4][index % 4] ?? 0 }),
    };
  });
  const name = winner === undefined ? (label ?? say.trick) : say.takenBy(nameOf(winner));
  return renderGroup(pieces, { name }, drawing);
}

function renderDice({ dice, label }: FullDice, key: string, drawing: Drawing): TemplateResult {
  const { showing, unrolled } = diePhrases.in(drawing.language);
  const pieces = dice.map((die, index) => ({
    ...die,
    key: `${key} ${index}`,
    name: die.value === null ? unrolled : showing(die.value),
    face: String(die.value ?? ""),
    art: html`<game-die part="die" value=${die.value ?? nothing} aria-hidden="true"></game-die>`,
  }));
  return renderGroup(pieces, { name: label ?? drawing.say.dice }, drawing);
}
