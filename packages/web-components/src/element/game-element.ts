import type { Roster, Strategy } from "@parlour/bots";
import {
  wordsIn,
  type Game,
  type GameRecord,
  type GameTypes,
  type Outcome,
  type PlayedMove,
} from "@parlour/core";
import { Narration, type TableClient, type TableState } from "@parlour/table/internal";
import type { CSSResultGroup, LitElement, PropertyDeclarations, PropertyValues, TemplateResult } from "lit";
import { Alerts } from "../dom/alerts.ts";
import { GuestElement } from "../dom/guest-element.ts";
import { languageOf } from "../dom/language.ts";
import type { Stage } from "../dom/motion.ts";
import { curtainStyles } from "../frame/curtain.ts";
import { frameStyles } from "../frame/frame-styles.ts";
import type { Repeats } from "../frame/gestures.ts";
import { MoveButtons } from "../frame/move-buttons.ts";
import { moveLabel } from "../frame/move-label.ts";
import { pictureStyles, plainBoard } from "../frame/plain-board.ts";
import type { Scene } from "../frame/scene.ts";
import { MatchController } from "../match/match-controller.ts";
import { isOn, type GivenSettings } from "../match/settings.ts";
import { feltStyles } from "../theme/felt.ts";
import { theme } from "../theme/theme.ts";
import { FrameController, type Drawn, type FramedTable } from "./frame-controller.ts";
import { MatchActions } from "./match-actions.ts";

/** What every game's element shows to a page and to a subclass. `elementFor` gives it a game, and a subclass draws the view. */
export abstract class GameElement<T extends GameTypes = GameTypes> extends GuestElement {
  static override styles: CSSResultGroup = [frameStyles, theme, feltStyles, curtainStyles, pictureStyles];
  static override properties: PropertyDeclarations = {
    seed: {},
    seats: {},
    bot: {},
    names: {},
    autoplay: { converter: isOn },
    readOnly: { converter: isOn },
    setup: { converter: isOn },
    speed: { converter: (text) => Number(text) || text },
    storageKey: { attribute: "storage-key" },
    strategies: { attribute: false },
    // Listed so that Lit hands over a value that was set before the element was defined.
    options: { attribute: false, noAccessor: true },
    record: { attribute: false, noAccessor: true },
    records: { attribute: false, noAccessor: true },
  };

  declare seed?: string | number | null;
  declare seats?: readonly string[] | string | null;
  declare bot?: string | null;
  declare names?: readonly string[] | string | null;
  declare autoplay?: boolean;
  /** Shows the table alone. Neither people nor bots move, but `play` and `record` still work. */
  declare readOnly?: boolean;
  /** Lets a visitor choose the opponent and the main options at the table. */
  declare setup?: boolean;
  declare speed?: number | string | null;
  /** Keeps the match in `localStorage` under this key, so that it outlasts the page. */
  declare storageKey?: string | null;
  /** The page's own bots, which `bot` and `seats` may name. The first is the default bot. */
  declare strategies?: readonly Strategy<T>[] | null;

  /** What a quick second press of a move does. */
  protected readonly repeats: Repeats = "once";

  readonly #game: Game<T>;
  readonly #match: MatchController;
  readonly #frame: FrameController;
  readonly #matchActions: MatchActions;
  /** @internal */
  protected readonly moveButtons = new MoveButtons(this);

  constructor(game: Game<T>, bots: Roster<T>) {
    super();
    this.#game = game;
    const alerts = new Alerts(this);
    this.#frame = new FrameController(this, this.#framedTable(), alerts);
    this.#match = new MatchController(this, game, bots as Roster, alerts, (client) => {
      if (this.#frame.reporter.isPrivate) this.moveButtons.forget();
      this.#frame.follow(client, this.readOnly ? this.autoplay : undefined);
    });
    this.#matchActions = new MatchActions(this, this.#match, this.#frame.dispatcher, alerts);
  }

  /** The game's definition: its machine, rules and words. */
  get game(): Game<T> {
    return this.#game;
  }

  /** The game's options, with every default spelled out. */
  get options(): T["options"] | null {
    return this.record?.options ?? null;
  }

  /** Sets several options at once. One that is no longer named goes back to its attribute, or its default. */
  set options(given: T["givenOptions"] | T["options"] | null | undefined) {
    const named: object = { ...(this.#match.givenOptions as object), ...given };
    for (const { name, flag } of this.#game.rules.options.all) {
      if (name in named)
        Reflect.set(this, name, (given as GivenSettings | null)?.[name] ?? this.getAttribute(flag));
    }
    this.#match.givenOptions = given;
    this.#match.invalidate();
  }

  /** The game in hand. */
  get record(): GameRecord<T> | null {
    return this.#client?.record ?? null;
  }

  /** Takes a record, or the text of a file of them. */
  set record(value: unknown) {
    this.#match.invalidate({ property: "record", value });
  }

  /** The whole match, the game in hand last. */
  get records(): GameRecord<T>[] {
    return structuredClone(this.#match.records as GameRecord<T>[]);
  }

  /** Takes a list of records, or the text of a file of them. */
  set records(value: unknown) {
    this.#match.invalidate({ property: "records", value });
  }

  get view(): T["view"] | null {
    return structuredClone(this.#state?.view ?? null);
  }

  get outcome(): Outcome | null {
    return structuredClone(this.#state?.outcome ?? null);
  }

  /** The state of the chart that the game is in. */
  get phase(): T["phase"] | null {
    return this.#state?.phase ?? null;
  }

  /** What the last move did, and the way that it took through the chart. */
  get lastMove(): PlayedMove<T> | null {
    const state = this.#state;
    return state && new Narration(this.#game, state, languageOf(this)).lastMove;
  }

  /** Plays a move in any spelling, and says whether it did. On a bot's turn it does nothing. */
  play(move: string): boolean {
    return this.#frame.dispatcher.send({ type: "move", move });
  }

  /** Takes back a person's last move, and says whether it did. */
  undo(): boolean {
    return this.#frame.dispatcher.send({ type: "undo" });
  }

  redo(): boolean {
    return this.#frame.dispatcher.send({ type: "redo" });
  }

  /** Begins the match's next game, whose seed derives from the first one's. */
  restart(): void {
    this.#match.restart();
    const { client } = this.#match;
    if (client) this.#frame.dispatcher.guard.expect(client);
  }

  /** Gives the game the keys. Tab then comes to its first move. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>("[part=frame]")?.focus(options);
  }

  /**
   * Shows a table that is hosted somewhere else, in place of the element's own, until it is given null.
   * @internal
   */
  showTable(client: TableClient<T> | null): void {
    this.#match.showTable(client);
  }

  /** Draws the table. */
  protected renderBoard(scene: Scene<T>): unknown {
    return plainBoard(this.#game, scene);
  }

  /** Draws the controls for the legal moves. A game that is played on its board returns nothing. */
  protected renderMoves(scene: Scene<T>): unknown {
    return this.moveButtons.render(scene, (move) => moveLabel(this.#game, move, scene.language));
  }

  /** Tells the person at the table something, until the game next changes. An `answer` is a button beside it, and `decline` labels one that only closes it. */
  protected notify(
    text: string,
    answer?: readonly [label: string, press: () => unknown],
    decline?: string,
  ): void {
    this.#frame.dispatcher.notify({ text, answer, decline });
  }

  /** Draws more about the game, under the latest message. */
  protected renderNotes?(scene: Scene<T>): unknown;

  /** Called as a move is about to be drawn, if there is time for motion. What it returns runs just after. */
  protected choreograph?(stage: Stage, move: PlayedMove<T>): (() => void) | undefined;

  /** Whether the table already shows a happening, so that its sentence is only spoken and not printed. */
  protected isPlainToSee?(happening: T["happening"]): boolean;

  /**
   * Whether the board that was just drawn still shows an earlier state.
   * @internal
   */
  protected isBoardHeld?(): boolean;

  override requestUpdate(...property: Parameters<LitElement["requestUpdate"]>): void {
    if (property[0] !== undefined) this.#match.invalidate();
    super.requestUpdate(...property);
  }

  protected override update(properties: PropertyValues): void {
    this.#frame.update(() => {
      super.update(properties);
    });
    // A browser gives `autofocus` only to what can take the focus itself.
    const isFocusFree = this.ownerDocument.activeElement === this.ownerDocument.body;
    if (!this.hasUpdated && this.autofocus && isFocusFree) this.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return this.#frame.render();
  }

  #framedTable(): FramedTable {
    return {
      client: () => this.#match.client,
      narrate: (state) => new Narration<GameTypes>(this.#game, state, languageOf(this)),
      title: () => wordsIn(languageOf(this), this.#game).title,
      draw: (scene) => this.#draw(scene as Scene<T>),
      isReadOnly: () => this.#match.settings.isReadOnly,
      repeats: () => this.repeats,
      tempo: () => this.#match.clock.tempo,
      choreograph: (stage, move) => this.choreograph?.(stage, move as PlayedMove<T>),
      isPlainToSee: (happening) => this.isPlainToSee?.(happening) ?? false,
      actions: (usual, words) => this.#matchActions.over(usual, words),
      onSend: () => {
        this.#match.noteGesture();
        this.#matchActions.forgetWayBack();
      },
    };
  }

  #draw(scene: Scene<T>): Drawn {
    return {
      board: this.renderBoard(scene),
      moves: this.renderMoves(scene),
      notes: this.renderNotes?.(scene),
      isHeld: this.isBoardHeld?.() ?? false,
    };
  }

  get #state(): TableState<T> | null {
    return this.#client?.state ?? null;
  }

  get #client(): TableClient<T> | undefined {
    return this.#match.client as TableClient<T> | undefined;
  }
}
