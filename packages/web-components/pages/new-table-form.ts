import { HUMAN } from "@parlour/core";
import { at, capitalised, messageOf, range } from "@parlour/core/internal/basics";
import type { GameOnOffer, ServerApi } from "@parlour/remote/internal";
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { AT_TABLE, IN_LOBBY as SAY } from "../src/online/phrases.ts";

type GameOption = GameOnOffer["options"][number];

const CLOCKS = [
  ["", SAY.noClock],
  ["30", SAY.seconds(30)],
  ["60", SAY.seconds(60)],
  ["300", SAY.minutes(5)],
  ["86400", SAY.day],
];

/** Asks for a game, its options and who sits where, and then goes to the new table. The server does all the checking. */
export class NewTableForm {
  readonly element = document.createElement("form");
  readonly #server: ServerApi;
  readonly #games: readonly GameOnOffer[];
  #game: GameOnOffer;
  #seatCount = 0;
  #problem = "";
  /** The latest check of the options. An earlier one's answer is dropped. */
  #checking: Promise<number> | undefined;

  constructor(server: ServerApi, games: readonly GameOnOffer[]) {
    this.#server = server;
    this.#games = games;
    this.#game = games.find(({ id }) => id === "holdem") ?? at(games, 0);
    this.element.className = "card";
    this.element.onchange = () => void this.#follow();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      void this.#open();
    };
    void this.#follow();
  }

  #values(name: string): string[] {
    return new FormData(this.element).getAll(name) as string[];
  }

  get #options(): Record<string, string> {
    const given = this.#game.options.map(({ name }) => [
      name,
      this.#values(`option-${name}`)[0]?.trim() ?? "",
    ]);
    return Object.fromEntries(given.filter(([, text]) => text !== "")) as Record<string, string>;
  }

  async #follow(): Promise<void> {
    this.#game = this.#games.find(({ id }) => id === this.#values("game")[0]) ?? this.#game;
    this.#draw();
    const checking = (this.#checking = this.#server.seatCount(this.#game.id, this.#options));
    const answer = await checking.catch(messageOf);
    if (checking !== this.#checking) return;
    this.#problem = typeof answer === "string" ? answer : "";
    if (typeof answer === "number") this.#seatCount = answer;
    this.#draw();
  }

  async #open(): Promise<void> {
    await this.#follow();
    try {
      const [seats, turnSeconds] = [this.#values("seat"), Number(this.#values("clock")[0]) || null];
      const id = await this.#server.open({ game: this.#game.id, options: this.#options, seats, turnSeconds });
      location.assign(this.#server.linkTo(id));
    } catch (error) {
      this.#problem = messageOf(error);
      this.#draw();
    }
  }

  #draw(): void {
    const choices = this.#games.map(
      ({ id, title, summary }) =>
        html`<label>
          <input type="radio" name="game" value=${id} ?checked=${id === this.#game.id} />
          <b>${title}</b> <small>${summary}</small>
        </label>`,
    );
    const form = html`<fieldset class="games">
        <legend>${SAY.game}</legend>
        ${choices}
      </fieldset>
      ${keyed(this.#game, this.#renderSetup())}
      ${this.#problem ? html`<p role="alert">${this.#problem}</p>` : nothing}
      <button>${AT_TABLE.open}</button>`;
    render(form, this.element);
  }

  #renderSetup(): TemplateResult {
    const { bots, options } = this.#game;
    const sitters = [[HUMAN, SAY.person], ...bots.map((bot) => [bot, SAY.bot(bot)])];
    const players = options.find(({ name }) => name === "players");
    const others = options.filter((option) => option !== players);
    return html`<fieldset>
        <legend>${SAY.seats}</legend>
        ${players && select(SAY.players, "option-players", numbersOf(players))}
        ${range(this.#seatCount).map((seat) => select(SAY.seat(seat + 1), "seat", sitters))}
        ${select(SAY.clock, "clock", CLOCKS)}
      </fieldset>
      ${
        others.length === 0
          ? nothing
          : html`<details>
              <summary>${SAY.options}</summary>
              <div>${others.map(field)}</div>
            </details>`
      }`;
  }
}

/** The first choice leaves it to the game, which may go by its other options. */
function numbersOf({ min = 1, max = min }: GameOption): string[][] {
  const numbers = range(max - min + 1).map((index) => String(min + index));
  return [["", SAY.usual], ...numbers.map((number) => [number, number])];
}

function select(label: string, name: string, choices: readonly string[][]): TemplateResult {
  return html`<label>
    ${label}
    <select name=${name}>
      ${choices.map(([value, text]) => html`<option value=${value ?? ""}>${text}</option>`)}
    </select>
  </label>`;
}

function field({ name, flag, about, choices = [], usual = "" }: GameOption): TemplateResult {
  return html`<label>
    ${capitalised(flag.replaceAll("-", " "))}
    <input
      name="option-${name}"
      list="choices-${name}"
      placeholder=${usual}
      autocomplete="off"
      autocapitalize="off"
    />
    <datalist id="choices-${name}">
      ${choices.map((choice) => html`<option value=${choice}></option>`)}
    </datalist>
    <small>${about}</small>
  </label>`;
}
