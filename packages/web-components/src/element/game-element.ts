import { random, type Roster, type Strategy } from "@parlour/bots";
import { hintFor } from "@parlour/bots/internal/seats";
import type { Game, GameRecord, GameTypes, Outcome, PlayedMove } from "@parlour/core";
import { at, capitalised } from "@parlour/core/internal/basics";
import { html, LitElement, type CSSResultGroup, type PropertyDeclarations } from "lit";
import type { PropertyValues, TemplateResult } from "lit";
import { feltStyles } from "../theme/felt.ts";
import { theme } from "../theme/theme.ts";
import { Alerts } from "../dom/alerts.ts";
import { Announcer } from "../frame/announcer.ts";
import { breathe } from "../dom/breathe.ts";
import { button } from "../frame/button.ts";
import { fire } from "../dom/events.ts";
import { keepingFocus } from "../dom/focus.ts";
import { frameStyles } from "../frame/frame-styles.ts";
import { renderFrame } from "./frame.ts";
import { finishAnimations, Stage, wantsMotion } from "../dom/motion.ts";
import { Pacer } from "./pacer.ts";
import { plainBoard } from "../frame/plain-board.ts";
import { problemOf, problemWith } from "../dom/problem.ts";
import { chooseFile, textOf } from "../storage/record-files.ts";
import type { Scene } from "../frame/scene.ts";
import { isOn, type GivenSettings } from "./settings.ts";
import { TableKeeper } from "./table-keeper.ts";
import type { Table } from "./table.ts";

/** What every game's element shares. `elementFor` gives it a game, and a subclass draws the view. */
export abstract class GameElement<T extends GameTypes = GameTypes> extends LitElement {
  static override styles: CSSResultGroup = [frameStyles, theme, feltStyles];
  static override properties: PropertyDeclarations = {
    seed: {},
    seats: {},
    bot: {},
    names: {},
    autoplay: { converter: isOn },
    readOnly: { converter: isOn },
    speed: { converter: (text) => Number(text) || text },
    storageKey: { attribute: "storage-key" },
    strategies: { attribute: false },
    // Listed so that Lit hands over a value that was set before the element was defined.
    options: { attribute: false, noAccessor: true },
    record: { attribute: false, noAccessor: true },
  };

  declare seed?: string | number | null;
  declare seats?: readonly string[] | string | null;
  declare bot?: string | null;
  declare names?: readonly string[] | string | null;
  declare autoplay?: boolean;
  /** Shows the table alone. Neither people nor bots move, but `play` and `record` still work. */
  declare readOnly?: boolean;
  declare speed?: number | string | null;
  /** Keeps the match in `localStorage` under this key, so that it outlasts the page. */
  declare storageKey?: string | null;
  /** The page's own bots, which `bot` and `seats` may name. The first is the default bot. */
  declare strategies?: readonly Strategy<T>[] | null;

  readonly #game: Game<T>;
  readonly #builtInBots: Roster<T>;
  readonly #keeper: TableKeeper<T>;
  readonly #alerts = new Alerts(this);
  readonly #announcer = new Announcer();
  readonly #pacer = new Pacer<T>((table, played) => {
    this.#report(table, played);
  });
  #givenOptions: T["givenOptions"] | null | undefined;
  #givenRecord: unknown;
  #offered: readonly T["move"][] = [];
  #isStale = true;
  /** What has yet to be drawn: a move, or a jump such as an undo. */
  #change: PlayedMove<T> | "jump" | null = null;

  constructor(game: Game<T>, bots: Roster<T>) {
    super();
    this.#game = game;
    this.#builtInBots = bots;
    this.#keeper = new TableKeeper(game, bots);
  }

  /** The game's definition: its machine, rules and words. */
  get game(): Game<T> {
    return this.#game;
  }

  /** The game's options, with every default spelled out. */
  get options(): T["options"] | null {
    return structuredClone(this.#table?.session.setup.options ?? null);
  }

  /** Sets several options at once. One that is no longer named goes back to its attribute, or its default. */
  set options(given: T["givenOptions"] | T["options"] | null | undefined) {
    const named: object = { ...this.#givenOptions, ...given };
    for (const { name, flag } of this.#game.rules.options.all) {
      if (name in named)
        Reflect.set(this, name, (given as GivenSettings | null)?.[name] ?? this.getAttribute(flag));
    }
    this.#givenOptions = given;
    this.#invalidate();
  }

  get record(): GameRecord<T> | null {
    return this.#table?.session.record ?? null;
  }

  /** Takes a record, or the text of a file of them. */
  set record(record: unknown) {
    this.#givenRecord = record;
    this.#invalidate();
  }

  get view(): T["view"] | null {
    return this.#table?.view ?? null;
  }

  get outcome(): Outcome | null {
    return this.#table?.session.outcome ?? null;
  }

  /** The state of the chart that the game is in. */
  get phase(): T["phase"] | null {
    return this.#table?.session.snapshot.value ?? null;
  }

  /** What the last move did, and the way that it took through the chart. */
  get lastMove(): PlayedMove<T> | null {
    return this.#table?.session.lastMove ?? null;
  }

  /** Plays a move in any spelling, and says whether it did. On a bot's turn it does nothing. */
  play(move: string): boolean {
    const table = this.#table;
    if (!table || table.bots.isToMove) return false;
    const refusal = problemWith(() => {
      this.#report(table, table.session.play(move));
    });
    if (refusal) this.#alerts.note("refusal", refusal);
    return !refusal;
  }

  /** Takes back a person's last move, and says whether it did. */
  undo(): boolean {
    const table = this.#table;
    if (!table?.session.undo()) return false;
    this.#pacer.pace = "manual";
    this.#show(table, "jump");
    return true;
  }

  redo(): boolean {
    const table = this.#table;
    if (!table?.session.redo()) return false;
    this.#report(table, null);
    return true;
  }

  /** Begins the match's next game, whose seed derives from the first one's. */
  restart(): void {
    if (this.#table) this.#keeper.nextGame();
    if (this.#table) this.#begin(this.#table);
  }

  /** Draws the table. */
  protected renderBoard(scene: Scene<T>): unknown {
    return plainBoard(this.#game, scene);
  }

  /** Draws a button for each legal move. A game that is played on its board returns nothing. */
  protected renderMoves({ moves }: Scene<T>): unknown {
    // While there is nothing to play, the last buttons keep their place, and the focus.
    if (moves.length > 0) this.#offered = moves;
    return this.#offered.map((move) =>
      button(capitalised(move), "move", moves.length > 0, () => this.play(move)),
    );
  }

  /** Called as a move is about to be drawn, if there is time for motion. What it returns runs just after. */
  protected choreograph?(stage: Stage, move: PlayedMove<T>): (() => void) | undefined;

  /** Whether the table already shows a happening, so that its sentence is only spoken and not printed. */
  protected isPlainToSee?(happening: T["happening"]): boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#keeper.table) this.#pacer.plan(this.#keeper.table);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pacer.cancel();
  }

  override requestUpdate(...property: Parameters<LitElement["requestUpdate"]>): void {
    if (property[0] !== undefined) this.#isStale = true;
    super.requestUpdate(...property);
  }

  protected override update(properties: PropertyValues): void {
    this.#catchUp();
    const root = this.renderRoot as ShadowRoot;
    const { tempo } = this.#pacer;
    const change = this.#change;
    this.#change = null;
    if (change) finishAnimations(root);
    const isAnimated = change !== null && change !== "jump" && wantsMotion(tempo);
    const animate = isAnimated ? this.choreograph?.(new Stage(root, tempo), change) : undefined;
    keepingFocus(root, () => {
      super.update(properties);
    });
    animate?.();
    // Once this update is over, so that a listener may set properties.
    if (change)
      queueMicrotask(() => {
        this.#afterChange();
      });
  }

  protected override render(): TemplateResult {
    const table = this.#table;
    return html`<div class="reset">
      <div part="frame" role="group" aria-label=${this.#game.words.title} tabindex="-1">
        ${table && this.#renderGame(table)} ${this.#alerts.render()}
        <p class="spoken" role="status">${this.#announcer.text}</p>
      </div>
    </div>`;
  }

  #renderGame(table: Table<T>): TemplateResult {
    const { scene, story } = table;
    const { isRunning } = this.#pacer;
    return renderFrame(this, table, {
      board: this.renderBoard(scene),
      moves: this.renderMoves(scene),
      caption: story.sentences.filter(
        (_, index) => table.isReadOnly || !this.isPlainToSee?.(at(story.happenings, index)),
      ),
      // Advice from a bot that plays at random would be no advice.
      askForHint: this.#builtInBots[0] === random ? null : () => this.#hint(table),
      open: () => {
        chooseFile((file) => this.#open(file));
      },
      isRunning: isRunning && !scene.outcome,
      toggleRunning: () => {
        this.#pacer.pace = isRunning ? "manual" : "hurried";
        this.#show(table, "jump");
      },
    });
  }

  async #hint(table: Table<T>): Promise<void> {
    const { snapshot } = table.session;
    const hint = await hintFor(table.session, this.#builtInBots, { breathe });
    if (this.#table?.session.snapshot !== snapshot) return;
    table.hint = hint;
    this.#announcer.say([table.hintText ?? ""], false);
    this.requestUpdate();
  }

  async #open(file: File): Promise<void> {
    try {
      this.record = await textOf(file);
    } catch (error) {
      this.#alerts.note("refusal", problemOf(error, "record"));
    }
  }

  get #table(): Table<T> | null {
    this.#catchUp();
    return this.#keeper.table;
  }

  /** Settings wait until the game is needed, so that those set together are judged together, in any order. */
  #catchUp(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const keeper = this.#keeper;
    const before = { table: keeper.table, ...keeper.settings };
    const record = this.#givenRecord ?? null;
    this.#givenRecord = null;

    const badSetting = problemWith(() => {
      keeper.configure(this as GivenSettings, this.#givenOptions);
    });
    const badStorage = problemWith(() => {
      keeper.useStorage(this.storageKey);
    });
    const badRecord = problemWith(() => {
      if (record !== null) keeper.load(record);
    }, "record");

    const { table, settings } = keeper;
    const isReseated = settings.autoplays !== before.autoplays || settings.isReadOnly !== before.isReadOnly;
    this.#pacer.speed = settings.speed;
    if (table && (table !== before.table || isReseated)) this.#begin(table);
    else if (table && settings.speed !== before.speed) this.#plan(table);

    this.#alerts.note("setting", badSetting);
    if (badStorage) this.#alerts.note("storage", badStorage);
    if (badRecord) this.#alerts.note("refusal", badRecord);
  }

  #invalidate(): void {
    this.#isStale = true;
    this.requestUpdate();
  }

  #begin(table: Table<T>): void {
    this.#pacer.pace = this.#keeper.settings.autoplays || table.people.length === 0 ? "steady" : "manual";
    this.#show(table, "jump");
  }

  /** `played` is null where the game has gone on in some other way: by a forfeit, or a redo. */
  #report(table: Table<T>, played: PlayedMove<T> | null): void {
    this.#show(table, played ?? "jump");
    // Taken first, because a listener for the move may begin another game.
    const { ending } = table;
    if (played)
      fire(this, "game-move", { move: played.move, seat: played.seat, sentences: played.sentences });
    if (ending) fire(this, "game-over", ending);
  }

  #show(table: Table<T>, change: PlayedMove<T> | "jump"): void {
    this.#change = change;
    table.hint = null;
    this.#alerts.note("refusal", null);
    // Nothing is said as the page loads.
    if (this.hasUpdated) {
      const goesOn = table.isReadOnly
        ? this.#keeper.settings.autoplays
        : this.#pacer.isRunning && table.canGoOn;
      const inPassing = change !== "jump" && goesOn && !table.session.outcome;
      this.#announcer.say([...table.story.sentences, table.standing], inPassing);
    }
    this.#plan(table);
    this.requestUpdate();
  }

  #plan(table: Table<T>): void {
    if (this.isConnected) this.#pacer.plan(table);
  }

  #afterChange(): void {
    const keeper = this.#keeper;
    if (keeper.isWorthKeeping)
      this.#alerts.note(
        "storage",
        problemWith(() => {
          keeper.store();
        }),
      );
    fire(this, "game-change", null);
  }
}
