import type { Game, GameRecord, GameTypes } from "@parlour/core";
import { matchText, Narration, tablePhrases, type Reply, type Wish } from "@parlour/table/internal";
import type { LitElement } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { focusFirstMove } from "../dom/focus.ts";
import { languageOf } from "../dom/language.ts";
import { problemOf } from "../dom/problem.ts";
import type { Actions, Notice } from "../frame/frame.ts";
import { Gestures } from "../frame/gestures.ts";
import { framePhrases } from "../frame/phrases.ts";
import { PressGuard } from "../frame/press-guard.ts";
import type { PageTable } from "../hosting/page-table.ts";
import { chooseFile, download, textOf } from "../storage/record-files.ts";
import { applyChoice } from "./setup-choice.ts";

/** Undo and restart go through the element, whose subclass may have its own. */
type Element = LitElement & { undo(): unknown; restart(): unknown };

/** Carries what a person or a script asks for to the table, and answers whatever can't be done. */
export class Controls<T extends GameTypes> {
  /** A word for the person, until the game next changes. */
  notice: Notice | null = null;
  readonly guard = new PressGuard(() => {
    this.#element.requestUpdate();
  });
  /** A match that was left at one press, which is offered back until the person plays on. */
  #left: { readonly records: GameRecord<T>[]; readonly replacedBy: unknown } | null = null;
  readonly #element: Element;
  readonly #game: Game<T>;
  readonly #table: PageTable<T>;
  readonly #alerts: Alerts;
  readonly #gestures = new Gestures();

  constructor(element: Element, game: Game<T>, table: PageTable<T>, alerts: Alerts) {
    this.#element = element;
    this.#game = game;
    this.#table = table;
    this.#alerts = alerts;
  }

  get records(): GameRecord<T>[] {
    const { client, kept } = this.#table;
    return client?.record ? (kept.keeper.match?.records ?? [client.record]) : [];
  }

  /** What the frame's buttons do. */
  get actions(): Actions {
    const [element, table] = [this.#element, this.#table];
    const language = languageOf(element);
    const say = framePhrases.in(language);
    const [left, { absentBot }] = [this.#wayBack, table.kept];
    const wayBack: Notice | undefined = left && {
      text: say.began,
      answer: [
        say.goBack,
        () => {
          this.#load(left);
        },
      ],
    };
    return {
      notice:
        this.notice ??
        wayBack ??
        (absentBot === undefined ? null : { text: say.standIn(absentBot, table.settings.bot.name) }),
      undo: () => element.undo(),
      restart: () => {
        this.#leaveGame(!table.client?.state.outcome, () => element.restart());
        void element.updateComplete.then(() => {
          focusFirstMove(element.renderRoot);
        });
      },
      send: (wish) => this.send(wish),
      playOut: (isOn) => {
        if (isOn) table.clock.hurryUp();
        this.send({ type: "play-out", playOut: isOn ? "to-decisions" : "off" });
      },
      download: () => {
        const { records } = this;
        download(`${records[0]?.game ?? "match"}.json`, matchText(records));
      },
      open: () => {
        chooseFile((file) =>
          textOf(file).then(this.#load, (error: unknown) => {
            this.#alerts.note("refusal", problemOf(error, "records"));
          }),
        );
      },
      earlier: (table.kept.storage?.earlier ?? []).map(({ names, games, text }) => ({
        label: names ? say.match(names.map(tablePhrases.in(language).name), games) : say.unreadableMatch,
        bringBack: () => {
          this.#load(text);
        },
      })),
      choices: {
        bots: table.settings.roster.map(({ name }) => name),
        opponent: table.kept.opponent,
        choose: (attribute, value) => {
          this.#leaveGame(true, () => {
            applyChoice(element, table, attribute, value);
          });
        },
      },
    };
  }

  /** For every press of a pointer or a key in the frame, before its target hears of it. */
  readonly listener = {
    capture: true,
    handleEvent: (event: PointerEvent | KeyboardEvent): void => {
      const { client, settings } = this.#table;
      if (!client || settings.isReadOnly) return;
      this.guard.watch(event);
      if (event.type === "pointerdown") return;
      if (
        this.guard.isPressTooSoon &&
        event.type === "click" &&
        (event.target as HTMLElement).closest("[part=moves] [aria-disabled=true]")
      )
        this.#sayTooSoon();
      const { state } = client;
      const text = this.#gestures.screen(
        event,
        state,
        new Narration(this.#game, state, languageOf(this.#element)),
      );
      if (text) this.notify({ text });
    },
  };

  notify(notice: Notice): void {
    this.notice = notice;
    this.#element.requestUpdate();
  }

  /** Says whether it was carried out at once. */
  send(wish: Wish): boolean {
    const { client, kept } = this.#table;
    if (!client) return false;
    if (wish.type === "move" && this.guard.isPressTooSoon) {
      this.#sayTooSoon();
      return false;
    }
    kept.keeper.notePlayer();
    this.#left = null;
    const reply = client.send({ ...wish, at: client.state.at });
    if (reply instanceof Promise) void reply.then(this.#explain);
    else this.#explain(reply);
    if (reply === null) this.guard.expect(client);
    return reply === null;
  }

  #sayTooSoon(): void {
    this.notify({ text: framePhrases.in(languageOf(this.#element)).tooSoon });
  }

  /** Whatever else puts a match on the table, such as another storage key, withdraws the offer. */
  get #wayBack(): GameRecord<T>[] | undefined {
    return this.#left && this.#left.replacedBy === this.#table.client ? this.#left.records : undefined;
  }

  #leaveGame(isALoss: boolean, leave: () => unknown): void {
    const records = this.#wayBack ?? this.records;
    leave();
    if (isALoss && records.some(({ moves }) => moves.length > 0))
      this.#left = { records, replacedBy: this.#table.client };
  }

  readonly #load = (value: unknown): void => {
    this.#left = null;
    this.#table.invalidate({ as: "records", value });
  };

  /** A move that the rules refuse needs explaining. The table's own refusals only mean that it wasn't the moment. */
  readonly #explain = (reply: Reply): void => {
    if (!reply) return;
    const { code } = reply;
    if (code !== "stale" && code !== "not-your-turn" && code !== "not-possible")
      this.#alerts.note("refusal", { ...reply, code });
  };
}
