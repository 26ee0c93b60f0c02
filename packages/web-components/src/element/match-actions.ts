import { HUMAN, wordsIn, type Game, type Language } from "@parlour/core";
import { seatHolders } from "@parlour/core/internal";
import { isBegun, matchText, shownName, type Narration, type TableClient } from "@parlour/table/internal";
import type { LitElement } from "lit";
import { focusFirstMove } from "../dom/focus.ts";
import { problemOf } from "../dom/problem.ts";
import { chooseFile, download, textOf } from "../dom/record-files.ts";
import type { Alerts } from "../dom/alerts.ts";
import type { Actions, FileActions, Notice } from "../frame/frame.ts";
import { framePhrases } from "../frame/phrases.ts";
import { refusalOfChange, renderSetup, type SetupChoices } from "../frame/setup.ts";
import { MOST_EARLIER_MATCHES, type EarlierMatch } from "../match/earlier-matches.ts";
import type { MatchController } from "../match/match-controller.ts";
import { changeableOptions, doBotsDiffer } from "../match/setup-changes.ts";
import type { Dispatcher } from "./dispatcher.ts";

/** Undo and restart go through the element, whose subclass may have its own. */
type Element = LitElement & { readonly game: Game; undo(): unknown; restart(): unknown };

/** What the frame's buttons do to an element's own match: set it up, leave it, save it, and bring another back. */
export class MatchActions {
  /** The text of a match that was left at one press. It is offered back until the person plays on, or the page shows another. */
  #left: { readonly text: string; readonly replacedBy: TableClient | undefined } | null = null;
  readonly #element: Element;
  readonly #game: Game;
  readonly #match: MatchController;
  readonly #alerts: Alerts;
  readonly #dispatcher: Dispatcher;

  constructor(element: Element, match: MatchController, dispatcher: Dispatcher, alerts: Alerts) {
    this.#element = element;
    this.#game = element.game;
    this.#match = match;
    this.#dispatcher = dispatcher;
    this.#alerts = alerts;
  }

  /** `usual` are the actions of any table. */
  over(usual: Actions, words: Narration): Actions {
    const [element, match, { language }] = [this.#element, this.#match, words];
    const choices = this.#setupChoices(language);
    return {
      ...usual,
      notice: usual.notice ?? this.#standingNotice(language),
      undo: () => element.undo(),
      restart: () => {
        this.#offeringBack(!match.client?.state.outcome, () => element.restart());
        void element.updateComplete.then(() => {
          focusFirstMove(element.renderRoot);
        });
      },
      playOut: (isOn) => {
        if (isOn) match.clock.hurryUp();
        usual.playOut(isOn);
      },
      setup: choices && renderSetup(this.#game, words, choices),
      files: this.#fileActions(language),
    };
  }

  /** Call when the person plays on. */
  forgetWayBack(): void {
    this.#left = null;
  }

  #fileActions(language: Language): FileActions {
    const match = this.#match;
    return {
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
      this.#dispatcher.notify(null);
      store.setAside(text);
    };
    this.#dispatcher.notify({ text: say.removed, answer: [say.undo, undo] });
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
}
