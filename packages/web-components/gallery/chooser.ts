import type { Game, GameRecord, Said } from "@parlour/core";
import type { GameElement } from "../src/index.ts";
import { changed, choicesFor, isStyle, refusalOf, type Choices, type Objection } from "./choices.ts";
import { inksFor } from "./ink.ts";

/** What was typed into a field and refused. It stays there, and out of the element and the snippet. */
export type Refusal =
  /** The element would refuse this attribute. */
  | { readonly value: string | null; readonly why: Objection }
  /** The text is no number, or no list. */
  | { readonly typed: string; readonly why: Said };

const FIRST_CHOICES: Choices = new Map([["setup", ""]]);

/**
 * Sets a reader's choices on a game's element, as an author's attributes. The choices follow a match that the reader
 * asks for at the table, by its panel, a file or a link. They don't follow one that a storage key brings back.
 */
export class Chooser {
  readonly refusals = new Map<string, Refusal>();
  readonly #game: Game;
  readonly #element: GameElement;
  #choices: Choices;
  /** The settings that the table had when the choices were last set on it, or last followed it. */
  #tableSettings = "";

  constructor(game: Game, element: GameElement, onChange: () => void) {
    this.#game = game;
    this.#element = element;
    this.#choices = recall(game) ?? FIRST_CHOICES;
    this.#apply();
    this.#tableSettings = settingsText(element.records);
    element.addEventListener("game-change", () => {
      if (settingsText(element.records) !== this.#tableSettings) this.#followTable();
      onChange();
    });
  }

  /** With the inks that the chosen colours call for. */
  get choices(): Choices {
    return changed(this.#choices, inksFor(this.#choices));
  }

  choose(name: string, value: string | null): void {
    this.refusals.delete(name);
    const alone = changed(this.#choices, [[name, value]]);
    // Three players and three seats are each refused until the other comes.
    const waiting = [...this.refusals].flatMap(([name, each]) =>
      "value" in each ? [[name, each.value] as const] : [],
    );
    const together = changed(alone, waiting);
    const why = refusalOf(this.#game, alone);
    if (!refusalOf(this.#game, together)) {
      for (const [name] of waiting) this.refusals.delete(name);
      this.#take(together);
    } else if (why) this.refusals.set(name, { value, why });
    else this.#take(alone);
  }

  /** New names alone would begin a new match, so the one in hand is given back to the element under them. */
  #take(choices: Choices): void {
    const { records } = this.#element;
    const others = (all: Choices): string => textOf(changed(all, [["names", null]]));
    const isRenaming = textOf(choices) !== textOf(this.#choices) && others(choices) === others(this.#choices);
    const names = choices.get("names")?.split(",") ?? [];
    this.#choices = choices;
    this.#apply();
    if (isRenaming) this.#element.records = records.map((record) => ({ ...record, names }));
    this.#tableSettings = settingsText(this.#element.records);
    remember(this.#game, choices);
  }

  #followTable(): void {
    const { records } = this.#element;
    const choices = choicesFor(this.#game, records, this.#choices);
    this.#tableSettings = settingsText(records);
    if (textOf(choices) === textOf(this.#choices)) return;
    this.refusals.clear();
    this.#choices = choices;
    remember(this.#game, choices);
    this.#apply();
    // No attribute can spell some names and bots, so the new ones may have asked for another match.
    this.#element.records = records;
  }

  #apply(): void {
    const [element, choices] = [this.#element, this.choices];
    for (const [name] of this.#attributes) if (!choices.has(name)) element.removeAttribute(name);
    element.style.cssText = "";
    for (const [name, value] of choices) {
      if (isStyle(name)) element.style.setProperty(name, value);
      else element.setAttribute(name, value);
    }
  }

  get #attributes(): [string, string][] {
    const { observedAttributes } = this.#element.constructor as typeof GameElement;
    return [...this.#element.attributes]
      .filter(({ name }) => observedAttributes.includes(name))
      .map(({ name, value }) => [name, value]);
  }
}

function settingsText(records: readonly GameRecord[]): string {
  const { options, seats, names } = records.at(-1) ?? {};
  return JSON.stringify([options, seats, names, records[0]?.seed]);
}

function textOf(choices: Choices): string {
  return JSON.stringify([...choices].sort());
}

function remember({ id }: Game, choices: Choices): void {
  try {
    sessionStorage.setItem(`parlour-gallery:${id}`, JSON.stringify([...choices]));
  } catch {
    // Without storage, the choices last as long as the page.
  }
}

function recall(game: Game): Choices | null {
  try {
    const text = sessionStorage.getItem(`parlour-gallery:${game.id}`);
    const choices = text ? new Map(JSON.parse(text) as [string, string][]) : null;
    return choices && !refusalOf(game, choices) ? choices : null;
  } catch {
    return null;
  }
}
