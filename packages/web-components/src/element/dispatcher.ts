import { HUMAN, wordsIn, type ErrorCode, type Game, type Language } from "@parlour/core";
import { seatHolders } from "@parlour/core/internal";
import { isBegun, matchText, Narration, shownName, TABLE_REFUSALS } from "@parlour/table/internal";
import type { Action, Reply, TableClient } from "@parlour/table/internal";
import type { LitElement } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { focusFirstMove } from "../dom/focus.ts";
import { languageOf } from "../dom/language.ts";
import { problemOf } from "../dom/problem.ts";
import { chooseFile, download, textOf } from "../dom/record-files.ts";
import type { Actions, Notice } from "../frame/frame.ts";
import { Gestures, type Repeats } from "../frame/gestures.ts";
import { framePhrases } from "../frame/phrases.ts";
import { PressGuard } from "../frame/press-guard.ts";
import { keepPressOverSetup } from "../frame/setup-press.ts";
import { refusalOfChange, type SetupChoices } from "../frame/setup.ts";
import { MOST_EARLIER_MATCHES, type EarlierMatch } from "../match/earlier-matches.ts";
import type { MatchController } from "../match/match-controller.ts";
import { changeableOptions, doBotsDiffer } from "../match/setup-changes.ts";

/** Undo and restart go through the element, whose subclass may have its own. */
type Element = LitElement & { undo(): unknown; restart(): unknown };

/** Carries what a person or a script asks for to the table, and answers whatever can't be done. */
export class Dispatcher {
  /** A word for the person, until the game next changes. */
  notice: Notice | null = null;
  /** The move that has been sent to a server, and not yet answered. */
  sending: string | null = null;
  readonly guard = new PressGuard(() => {
    this.#element.requestUpdate();
  });
  /** The text of a match that was left at one press. It is offered back until the person plays on, or the page shows another. */
  #left: { readonly text: string; readonly replacedBy: TableClient | undefined } | null = null;
  readonly #element: Element;
  readonly #game: Game;
  readonly #match: MatchController;
  readonly #alerts: Alerts;
  readonly #repeats: () => Repeats;
  readonly #gestures = new Gestures();

  constructor(element: Element, game: Game, match: MatchController, alerts: Alerts, repeats: () => Repeats) {
    this.#repeats = repeats;
    this.#element = element;
    this.#game = game;
    this.#match = match;
    this.#alerts = alerts;
  }

  /** What the frame's buttons do. */
  get actions(): Actions {
    const [element, match] = [this.#element, this.#match];
    const language = languageOf(element);
    return {
      notice: this.notice ?? this.#standingNotice(language),
      closeNotice: () => {
        this.notify(null);
      },
      undo: () => element.undo(),
      restart: () => {
        this.#offeringBack(!match.client?.state.outcome, () => element.restart());
        void element.updateComplete.then(() => {
          focusFirstMove(element.renderRoot);
        });
      },
      send: (action) => this.send(action),
      playOut: (isOn) => {
        if (isOn) match.clock.hurryUp();
        this.send({ type: "play-out", playOut: isOn ? "to-decisions" : "off" });
      },
      download: () => {
        download(`${this.#game.id}.json`, matchText(match.records));
      },
      open: () => {
        chooseFile((file) =>
          textOf(file).then(this.#open, (error: unknown) => {
            this.#alerts.note("refusal", problemOf(error, "records"));
          }),
        );
      },
      earlier: {
        most: MOST_EARLIER_MATCHES,
        matches: match.store.earlier.all.map((earlier) => ({
          label: this.#labelOf(earlier, language),
          bringBack: () => {
            this.#open(earlier.text);
          },
          remove: () => {
            this.#remove(earlier.text, language);
          },
        })),
      },
      choices: this.#setupChoices(language),
    };
  }

  #setupChoices(language: Language): SetupChoices | null {
    const [game, match] = [this.#game, this.#match];
    const { setup, settings, opponent } = match;
    if (!setup || !settings.hasSetupPanel) return null;
    const isChoice = setup.seats.length > 1 && doBotsDiffer(game, setup.options);
    const onlyBot = opponent === HUMAN ? settings.bot.name : opponent;
    return {
      bots: isChoice ? settings.roster.map(({ name }) => name) : [onlyBot],
      opponent,
      options: changeableOptions(game, setup.options),
      change: (change) => {
        this.#offeringBack(true, () => {
          match.changeSetup(change, (error) => refusalOfChange(game, change, error, language));
        });
      },
    };
  }

  /** For every press of a pointer or a key in the frame, before its target hears of it. */
  readonly listener = {
    capture: true,
    handleEvent: (event: PointerEvent | KeyboardEvent): void => {
      keepPressOverSetup(event);
      const { client, settings } = this.#match;
      if (!client || settings.isReadOnly || event.type === "mousedown") return;
      if ("key" in event && event.key === "Escape" && this.notice) {
        // Otherwise it would also close a dialog that the game is in.
        event.preventDefault();
        this.notify(null);
      }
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
        this.#repeats(),
      );
      if (text) this.notify({ text });
    },
  };

  notify(notice: Notice | null): void {
    this.notice = notice;
    this.#element.requestUpdate();
  }

  /** Says whether it was carried out at once. */
  send(action: Action): boolean {
    const { client } = this.#match;
    if (!client || (action.type === "move" && this.sending !== null)) return false;
    if (action.type === "move" && this.guard.isPressTooSoon) {
      this.#sayTooSoon();
      return false;
    }
    this.#match.noteGesture();
    this.#left = null;
    const reply = client.send({ ...action, at: client.state.at });
    if (reply instanceof Promise) void this.#awaitReply(action, reply);
    else this.#explain(reply);
    if (reply === null) this.guard.expect(client);
    return reply === null;
  }

  async #awaitReply(action: Action, reply: Promise<Reply>): Promise<void> {
    if (action.type === "move") this.#showSending(action.move);
    this.#explain(await reply);
    if (action.type === "move") this.#showSending(null);
  }

  #showSending(move: string | null): void {
    this.sending = move;
    this.#element.requestUpdate();
  }

  #sayTooSoon(): void {
    this.notify({ text: framePhrases.in(languageOf(this.#element)).tooSoon });
  }

  /** What is shown for as long as it holds: the way back to a match that was just left, or a bot's stand-in. */
  #standingNotice(language: Language): Notice | null {
    const say = framePhrases.in(language);
    const [text, { absentBot, settings }] = [this.#wayBack, this.#match];
    if (text !== undefined)
      return {
        text: say.began,
        answer: [
          say.goBack,
          () => {
            this.#open(text);
          },
        ],
      };
    return absentBot === undefined ? null : { text: say.standIn(absentBot, settings.bot.name) };
  }

  get #wayBack(): string | undefined {
    return this.#left?.replacedBy === this.#match.client ? this.#left?.text : undefined;
  }

  /** Runs `leave`, and offers the match back if it has indeed been left. */
  #offeringBack(isALoss: boolean, leave: () => unknown): void {
    const { records, client } = this.#match;
    const [at, text] = [
      client?.state.at,
      this.#wayBack ?? (isBegun({ records }) ? matchText(records) : undefined),
    ];
    leave();
    const replacedBy = this.#match.client;
    const hasLeft = replacedBy !== client || client?.state.at !== at;
    if (isALoss && hasLeft && text !== undefined) this.#left = { text, replacedBy };
  }

  readonly #open = (text: string): void => {
    this.#match.open(text);
  };

  #remove(text: string, language: Language): void {
    const [{ store }, say] = [this.#match, framePhrases.in(language)];
    store.remove(text);
    const undo = (): void => {
      this.notice = null;
      store.setAside(text);
    };
    this.notify({ text: say.removed, answer: [say.undo, undo] });
  }

  #labelOf({ lastGame, games }: EarlierMatch, language: Language): string {
    const say = framePhrases.in(language);
    if (!lastGame) return say.unreadableMatch;
    const words = wordsIn(language, this.#game);
    const holders = seatHolders(this.#game, { seats: lastGame.seats ?? [], names: lastGame.names ?? [] });
    return say.match(
      holders.map((holder) => shownName(holder, language, words)),
      games,
    );
  }

  /** A move that the rules refuse needs explaining. The table's own refusals only mean that it wasn't the moment. */
  readonly #explain = (reply: Reply): void => {
    if (reply && !TABLE_REFUSALS.includes(reply.code))
      this.#alerts.note("refusal", { ...reply, code: reply.code as ErrorCode });
  };
}
