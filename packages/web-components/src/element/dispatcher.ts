import type { ErrorCode } from "@parlour/core";
import { TABLE_REFUSALS } from "@parlour/table/internal";
import type { Action, Narration, Reply, TableClient, TableState } from "@parlour/table/internal";
import type { LitElement } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { languageOf } from "../dom/language.ts";
import type { Notice } from "../frame/frame.ts";
import { Gestures, type Repeats } from "../frame/gestures.ts";
import { framePhrases } from "../frame/phrases.ts";
import { PressGuard } from "../frame/press-guard.ts";
import { keepPressOverSetup } from "../frame/setup-press.ts";

/** The table that an element shows. */
export interface ShownTable {
  readonly client: () => TableClient | undefined;
  readonly narrate: (state: TableState) => Narration;
  /** Default: false. */
  readonly isReadOnly?: () => boolean;
  readonly repeats?: () => Repeats;
  /** Is called just before each command is sent. */
  readonly onSend?: () => void;
}

/** Carries what a person or a script asks for to the table, and answers whatever can't be done. */
export class Dispatcher {
  /** A word for the person, until the game next changes. */
  notice: Notice | null = null;
  /** The move that has been sent to a server, and not yet answered. */
  sending: string | null = null;
  readonly guard = new PressGuard(() => {
    this.#element.requestUpdate();
  });
  readonly #element: LitElement;
  readonly #table: ShownTable;
  readonly #alerts: Alerts;
  readonly #gestures = new Gestures();

  constructor(element: LitElement, table: ShownTable, alerts: Alerts) {
    this.#element = element;
    this.#table = table;
    this.#alerts = alerts;
  }

  /** For every press of a pointer or a key in the frame, before its target hears of it. */
  readonly listener = {
    capture: true,
    handleEvent: (event: PointerEvent | KeyboardEvent): void => {
      keepPressOverSetup(event);
      const client = this.#table.client();
      if (!client || this.#table.isReadOnly?.() || event.type === "mousedown") return;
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
      const text = this.#gestures.screen(event, state, this.#table.narrate(state), this.#table.repeats?.());
      if (text) this.notify({ text });
    },
  };

  notify(notice: Notice | null): void {
    this.notice = notice;
    this.#element.requestUpdate();
  }

  /** Says whether it was carried out at once. */
  send(action: Action): boolean {
    const client = this.#table.client();
    if (!client || (action.type === "move" && this.sending !== null)) return false;
    if (action.type === "move" && this.guard.isPressTooSoon) {
      this.#sayTooSoon();
      return false;
    }
    this.#table.onSend?.();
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

  /** A move that the rules refuse needs explaining. The table's own refusals only mean that it wasn't the moment. */
  readonly #explain = (reply: Reply): void => {
    if (reply && !TABLE_REFUSALS.includes(reply.code))
      this.#alerts.note("refusal", { ...reply, code: reply.code as ErrorCode });
  };
}
