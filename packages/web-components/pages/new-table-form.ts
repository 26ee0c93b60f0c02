import { at, games as builtIn, HUMAN, range, type Said } from "@parlour/core";
import type { Choice } from "@parlour/core/internal";
import {
  isUnreachable,
  hasDecisions,
  shownDefaultName,
  type SeatsOnOffer,
  type ServerApi,
} from "@parlour/table/internal";
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { pageLanguage } from "../site/language-switch.ts";
import { LANGUAGE_CHANGE } from "../src/dom/language.ts";
import { onlinePhrases, withTeam } from "../src/online/phrases.ts";
import { explain, optionField, select } from "./fields.ts";
import { decimalsAt, readOptions, type GameOption, type Unread } from "./game-options.ts";
import { wordsOf, type OfferedGame } from "./game-words.ts";
import { lobbyPhrases, type LobbyPhrases } from "./phrases.ts";

/** In milliseconds. */
const BEFORE_TRYING_AGAIN = 2000;

/** Asks for a game, its options and who sits where, and then goes to the new table. The server checks the values. */
export class NewTableForm {
  readonly element = document.createElement("form");
  readonly #server: ServerApi;
  readonly #games: readonly OfferedGame[];
  #game: OfferedGame;
  #seats: SeatsOnOffer = { seats: 0 };
  /** False where the options leave a bot nothing to decide. */
  #doBotsDiffer = true;
  /** From a press until the new table's page has come, so that a double click opens one table. */
  #isOpening = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #problem: Said | Unread | null = null;
  /** The latest check of the options. An earlier one's answer is dropped. */
  #checking: Promise<SeatsOnOffer> | undefined;

  constructor(server: ServerApi, games: readonly OfferedGame[], chosen = at(games, 0)) {
    this.#server = server;
    this.#games = games;
    this.#game = chosen;
    this.element.className = "card";
    this.element.onchange = () => void this.#follow();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (!this.#isOpening) void this.#open();
    };
    // The browser's Back button brings the page back as it was left.
    addEventListener("pageshow", () => (this.#isOpening = false));
    addEventListener(LANGUAGE_CHANGE, this.#draw);
    void this.#follow();
  }

  #values(name: string): string[] {
    return new FormData(this.element).getAll(name) as string[];
  }

  get #typed(): Record<string, string> {
    const given = this.#game.options.map(({ name }) => [
      name,
      this.#values(`option-${name}`)[0]?.trim() ?? "",
    ]);
    return Object.fromEntries(given) as Record<string, string>;
  }

  /** Gives the options as the server takes them, unless one can't be read. */
  async #follow(): Promise<Record<string, string> | undefined> {
    this.#game = this.#games.find(({ id }) => id === this.#values("game")[0]) ?? this.#game;
    // Drawing first takes away the fields of a game that was chosen before.
    this.#draw();
    const { options, unread } = readOptions(this.#game, this.#typed, pageLanguage());
    if (unread) {
      this.#checking = undefined;
      this.#problem = unread;
      this.#draw();
      return undefined;
    }
    const checking = (this.#checking = this.#server.seating(this.#game.id, options));
    const answer = await checking.catch((error: unknown) => error as Error);
    if (checking !== this.#checking) return options;
    this.#problem = answer instanceof Error ? answer : null;
    this.#lookAgainIfUnreachable();
    if (!(answer instanceof Error)) {
      const game = builtIn.find(({ id }) => this.#game.isBuiltIn && id === this.#game.id);
      this.#seats = answer;
      this.#doBotsDiffer = !game || hasDecisions(game, options);
    }
    this.#draw();
    return options;
  }

  async #open(): Promise<void> {
    this.#isOpening = true;
    const options = await this.#follow();
    this.#isOpening = options !== undefined;
    if (!options) return;
    try {
      const [seats, turnSeconds] = [this.#values("seat"), Number(this.#values("clock")[0]) || null];
      const id = await this.#server.open({ game: this.#game.id, options, seats, turnSeconds });
      location.assign(this.#server.linkTo(id));
    } catch (error) {
      this.#isOpening = false;
      this.#problem = error as Error;
      this.#lookAgainIfUnreachable();
      this.#draw();
    }
  }

  /** The lobby has no socket, so it must ask to learn that the server is back. */
  #lookAgainIfUnreachable(): void {
    clearTimeout(this.#retry);
    if (isUnreachable(this.#problem))
      this.#retry = setTimeout(() => void this.#follow(), BEFORE_TRYING_AGAIN);
  }

  readonly #draw = (): void => {
    const say = lobbyPhrases.in(pageLanguage());
    const choices = this.#games.map((game) => {
      const { title, summary, lang } = wordsOf(game);
      return html`<label lang=${lang}>
        <input type="radio" name="game" value=${game.id} ?checked=${game === this.#game} />
        <img src=${game.isBuiltIn ? `/${game.id}-icon.svg` : "/icon.svg"} alt="" width="40" height="40" />
        <b>${title}</b> <small>${summary}</small>
      </label>`;
    });
    const form = html`<fieldset class="games">
        <legend>${say.game}</legend>
        ${choices}
      </fieldset>
      ${keyed(this.#game, this.#renderSetup(say))}
      ${this.#problem ? html`<p role="alert">${explain(this.#game, this.#problem)}</p>` : nothing}
      <button>${onlinePhrases.in(pageLanguage()).open}</button>`;
    render(form, this.element);
  };

  #renderSetup(say: LobbyPhrases): TemplateResult {
    const { options } = this.#game;
    const players = options.find(({ isSeatCount }) => isSeatCount);
    const fieldsOf = (some: readonly GameOption[]): unknown =>
      some.map((option) => optionField(this.#game, option, decimalsAt(this.#game, this.#typed)));
    const further = options.filter((option) => option !== players && !option.isProminent);
    const seats = range(this.#seats.seats).map((seat) =>
      select(
        withTeam(say.seat(seat + 1), seat, this.#seats.teams, onlinePhrases.in(pageLanguage())),
        "seat",
        occupantsOf(this.#game, say).slice(0, this.#doBotsDiffer ? undefined : 2),
      ),
    );
    const { hasOpenSeats } = this.#game;
    return html`<fieldset>
        <legend>${say.seats}</legend>
        ${hasOpenSeats ? html`<p class="lead">${say.evening}</p>` : nothing}
        ${players && select(hasOpenSeats ? say.mostPlayers : say.players, `option-${players.name}`, numbersOf(players), players.suggested ?? players.usual)}
        ${hasOpenSeats ? nothing : seats}
        ${select(say.clock, "clock", clocksOf(say), hasOpenSeats ? "60" : "")}
        ${fieldsOf(options.filter(({ isProminent }) => isProminent))}
      </fieldset>
      ${hasOpenSeats ? fold(say.addBots, seats) : nothing}
      ${further.length > 0 ? fold(say.options, fieldsOf(further)) : nothing}`;
  }
}

function fold(summary: string, fields: unknown): TemplateResult {
  return html`<details>
    <summary>${summary}</summary>
    <div>${fields}</div>
  </details>`;
}

function numbersOf({ min = 1, max = min }: GameOption): Choice[] {
  return range(max - min + 1).map((index) => [String(min + index), String(min + index)]);
}

function occupantsOf(game: OfferedGame, say: LobbyPhrases): Choice[] {
  const words = wordsOf(game);
  return [
    [HUMAN, say.person],
    ...game.bots.map((bot): Choice => [bot, say.bot(shownDefaultName(bot, pageLanguage(), words), bot)]),
  ];
}

function clocksOf(say: LobbyPhrases): Choice[] {
  return [
    ["", say.noClock],
    ["30", say.seconds(30)],
    ["60", say.seconds(60)],
    ["300", say.minutes(5)],
    ["86400", say.day],
  ];
}
