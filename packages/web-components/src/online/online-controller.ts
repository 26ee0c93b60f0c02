import { wordsIn, type GameRecord, type Language, type Said } from "@parlour/core";
import { isUnreachable, ServerApi, TableWords, type Link, type OnlineState } from "@parlour/table/internal";
import type { ReactiveController } from "lit";
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { LANGUAGE_CHANGE, languageOf } from "../dom/language.ts";
import type { GameElement } from "../element/game-element.ts";
import { isServersPage, linkedTable, linkedToken, unlinkTable, unlinkToken } from "./links.ts";
import { PageVisit } from "./page-visit.ts";
import { action } from "./panel-context.ts";
import { panelsFor, type Panels } from "./panels.ts";
import { onlinePhrases } from "./phrases.ts";
import { storedSeats } from "./stored-seats.ts";
import { onlineStyles } from "./styles.ts";

/** The detail of `table-change`, which an element fires whenever its online table or its connection changes. */
export interface TableChangeDetail {
  readonly state: OnlineState | null;
  readonly connection: Link;
}

/** In milliseconds. */
const CLOCK_TICK = 250;
const REMARK_LASTS = 8000;
/** For the page's author. */
const BAD_SERVER = 'server: it takes an address, such as "https://example.org".';
const BAD_CLOCK = "turn-seconds: it takes a whole number of seconds, such as 60.";

/** Gives a game's element its `server` and `table` attributes. It works from outside, so other scripts pay nothing for it. */
export class OnlineController implements ReactiveController {
  readonly #element: GameElement;
  readonly #above = document.createElement("section");
  readonly #below = document.createElement("div");
  readonly #sheet = new CSSStyleSheet();
  #server: ServerApi | null = null;
  #stay: PageVisit | null = null;
  #ticking: ReturnType<typeof setInterval> | undefined;
  #ownGame: GameRecord | null = null;
  #showsTable = false;
  #showsNotice = false;
  #isBusy = false;
  #remark: Said | null = null;
  #problem: Said | null = null;

  constructor(element: GameElement) {
    this.#element = element;
    this.#above.className = this.#below.className = "online";
    const linked = element.hasAttribute("server") && linkedTable(element.game.id);
    if (linked) element.setAttribute("table", linked);
    for (const type of ["click", "keydown"]) element.addEventListener(type, () => this.#stay?.chime.allow());
    new MutationObserver(() => {
      this.hostDisconnected();
      if (element.isConnected) this.hostConnected();
    }).observe(element, { attributeFilter: ["server", "table"] });
    element.addController(this);
  }

  hostConnected(): void {
    const element = this.#element;
    const [address, id] = [element.getAttribute("server"), element.getAttribute("table")];
    if (address === null) return;
    const root = element.renderRoot as ShadowRoot;
    const frame = root.querySelector("[part=frame]");
    this.#sheet.replaceSync(onlineStyles);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    frame?.prepend(this.#above);
    frame?.append(this.#below);

    const isAddress = /^(https?:\/\/[^/]|\/)/.test(address) && URL.canParse(address, location.href);
    this.#server = isAddress ? new ServerApi(new URL(address, location.href).origin) : null;
    if (this.#server && id) this.#visit(this.#server, id);
    addEventListener(LANGUAGE_CHANGE, this.#draw);
    addEventListener("hashchange", this.#takeLinkedSeat);
    this.#takeLinkedSeat();
    this.#draw();
  }

  hostDisconnected(): void {
    const root = this.#element.renderRoot as ShadowRoot;
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== this.#sheet);
    this.#above.remove();
    this.#below.remove();
    removeEventListener(LANGUAGE_CHANGE, this.#draw);
    removeEventListener("hashchange", this.#takeLinkedSeat);
    clearInterval(this.#ticking);
    this.#stay?.close();
    if (this.#showsTable) this.#element.showTable(null);
    this.#stay = null;
    this.#showsTable = false;
    this.#problem = null;
  }

  #visit(server: ServerApi, id: string): void {
    const element = this.#element;
    const stay = (this.#stay = new PageVisit(server, element.game.id, id));
    const table = stay.client;
    let status: OnlineState["status"] | undefined;
    table.subscribe(() => {
      const { known, link } = table;
      const isNewGame = known?.status === "playing" && status === "over";
      status = known?.status;
      if (isNewGame || (link === "open" && isUnreachable(this.#problem))) this.#problem = null;
      if (!this.#showsTable && known?.game === element.game.id && known.status !== "waiting") {
        this.#showsTable = true;
        this.#ownGame = element.record;
        element.showTable(table);
      }
      this.#draw();
      const detail: TableChangeDetail = { state: known, connection: link };
      element.dispatchEvent(new CustomEvent("table-change", { detail, bubbles: true, composed: true }));
    });
    this.#ticking = setInterval(() => {
      if (table.secondsLeft !== null || this.#showsNotice) this.#draw();
    }, CLOCK_TICK);
  }

  /** The token stays in the address until the server has answered, so that a reload can try it again. */
  readonly #takeLinkedSeat = (): void => {
    const [server, stay, id] = [this.#server, this.#stay, this.#element.getAttribute("table")];
    const token = server && id && linkedToken(server, this.#element.game.id, id);
    if (!stay || !token) return;
    this.#attempt(() =>
      stay.visit.takeOver(token).then(unlinkToken, (error: unknown) => {
        if (!isUnreachable(error)) unlinkToken();
        throw error;
      }),
    );
  };

  #panels(language: Language): Panels {
    const say = onlinePhrases.in(language);
    const [server, stay, { game }] = [this.#server, this.#stay, this.#element];
    if (!server) return { news: BAD_SERVER };
    if (!stay) return this.#offer(server, language);
    const { known, link, whyGone, token } = stay.client;
    const elsewhere = this.#elsewhere(server, language);
    if (link === "gone") return { news: whyGone ? language.reword(whyGone) : say.gone, above: elsewhere };
    if (!known) return { news: link === "lost" ? say.unreachable : say.connecting };
    if (known.game !== game.id) return { news: say.otherGame };
    const words = new TableWords(known, language, wordsIn(language, game));
    // The clock redraws often, and storage is slow.
    const usualName = token ? "" : (storedSeats(server.origin)[0]?.name ?? "");
    return panelsFor({ stay, known, words, language, say, usualName, elsewhere, attempt: this.#attempt });
  }

  /** Without a table. A seat that this browser already has comes first. */
  #offer(server: ServerApi, language: Language): Panels {
    const [element, say] = [this.#element, onlinePhrases.in(language)];
    if (!/^\s*([1-9]\d*)?\s*$/.test(element.getAttribute("turn-seconds") ?? "")) return { news: BAD_CLOCK };
    const last = storedSeats(server.origin).find(({ game }) => game === element.game.id);
    const goBack =
      last &&
      action(say.goBack, "go-back", () => {
        element.setAttribute("table", last.table);
      });
    const open = action(last ? say.lobby : say.open, "open", () => {
      this.#attempt(() => this.#open(server));
    });
    return { news: say.offer, above: [goBack, open] };
  }

  #elsewhere(server: ServerApi, language: Language): TemplateResult {
    const label = onlinePhrases.in(language).lobby;
    if (isServersPage(server)) return html`<a href="/">${label}</a>`;
    return action(label, "open-another", () => {
      this.#attempt(() => this.#open(server));
    });
  }

  /** The element's own options and seats describe the table. Without `seats`, all are for people. */
  async #open(server: ServerApi): Promise<void> {
    const element = this.#element;
    // While a table is on show the element has no record, so the plan is the one that it had before.
    const { options, seats = [] } = element.record ?? this.#ownGame ?? {};
    const id = await server.open({
      game: element.game.id,
      options,
      seats: element.seats ? seats : seats.map(() => "human"),
      turnSeconds: Number(element.getAttribute("turn-seconds")) || null,
    });
    unlinkTable(element.game.id);
    element.setAttribute("table", id);
  }

  readonly #attempt = (work: () => unknown): void => {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#problem = null;
    void Promise.resolve()
      .then(work)
      .then(this.#remarkOn, (error: unknown) => (this.#problem = error as Error))
      .then(() => {
        this.#isBusy = false;
        this.#draw();
      });
  };

  readonly #remarkOn = (result: unknown): void => {
    this.#remark = typeof result === "object" ? (result as Said) : null;
    if (this.#remark)
      setTimeout(() => {
        this.#remark = null;
        this.#draw();
      }, REMARK_LASTS);
  };

  readonly #draw = (): void => {
    const language = languageOf(this.#element);
    const { news, above, below, showsGame } = this.#panels(language);
    this.#above.classList.toggle("alone", !showsGame);
    this.#above.classList.toggle("lost", this.#stay?.client.link === "lost");
    this.#above.ariaLabel = onlinePhrases.in(language).region;

    const root = this.#element.renderRoot as ShadowRoot;
    const focused = root.activeElement;
    const [problem, remark] = [this.#problem, this.#remark].map((said) => said && language.reword(said));
    const notice = (this.#stay?.notices ?? []).map((said) => language.reword(said)).join(" ");
    this.#showsNotice = notice !== "";
    const alert = problem ? html`<p part="error" role="alert">${problem}</p>` : nothing;
    render(
      html`<p part="news" role="status">${news}</p>
        <p part="table-notice" aria-live="polite">${notice}</p>
        ${above}${alert}`,
      this.#above,
    );
    render(html`${below}<small aria-live="polite">${remark}</small>`, this.#below);
    // The form that had the focus has gone.
    if (focused?.isConnected === false) this.#above.parentElement?.focus({ preventScroll: true });
  };
}
