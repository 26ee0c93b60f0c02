import { wordsIn, type Language, type Said } from "@parlour/core";
import { isUnreachable, ServerApi, shownName, Visit } from "@parlour/table/internal";
import type { Link, OnlineState, RemoteClient } from "@parlour/table/internal";
import type { ReactiveController } from "lit";
import { html, nothing, render } from "lit/html.js";
import { LANGUAGE_CHANGE, languageOf } from "../dom/language.ts";
import type { GameElement } from "../element/game-element.ts";
import { download } from "../dom/record-files.ts";
import { action, panelsFor, type OnlineActions, type Panels } from "./panels.ts";
import { onlinePhrases } from "./phrases.ts";
import { browserSeats, storedSeats } from "./stored-seats.ts";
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

/** Gives a game's element its `server` and `table` attributes. It works from outside, so other scripts pay nothing for it. */
export class OnlineController implements ReactiveController {
  readonly #element: GameElement;
  readonly #above = document.createElement("section");
  readonly #below = document.createElement("div");
  readonly #sheet = new CSSStyleSheet();
  #server: ServerApi | null = null;
  #client: RemoteClient | null = null;
  #actions: OnlineActions | null = null;
  /** Whether someone without a seat has chosen to look on. */
  #isWatching = false;
  #ticking: ReturnType<typeof setInterval> | undefined;
  #showsTable = false;
  #isBusy = false;
  #remark: Said | null = null;
  #problem: Said | null = null;

  constructor(element: GameElement) {
    this.#element = element;
    this.#above.className = this.#below.className = "online";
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
    this.#draw();
  }

  hostDisconnected(): void {
    const root = this.#element.renderRoot as ShadowRoot;
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== this.#sheet);
    this.#above.remove();
    this.#below.remove();
    removeEventListener(LANGUAGE_CHANGE, this.#draw);
    clearInterval(this.#ticking);
    this.#client?.close();
    if (this.#showsTable) this.#element.showTable(null);
    this.#client = this.#actions = null;
    this.#isWatching = false;
    this.#showsTable = false;
    this.#problem = null;
  }

  #visit(server: ServerApi, id: string): void {
    const element = this.#element;
    const visit = new Visit({ server, table: id, storage: browserSeats });
    const table = (this.#client = visit.connect());
    this.#actions = this.#actionsAt(visit);
    table.subscribe(() => {
      const { known, link } = table;
      if (link === "open" && isUnreachable(this.#problem)) this.#problem = null;
      if (!this.#showsTable && known?.game === element.game.id && known.status !== "waiting") {
        this.#showsTable = true;
        element.showTable(table);
      }
      this.#draw();
      const detail: TableChangeDetail = { state: known, connection: link };
      element.dispatchEvent(new CustomEvent("table-change", { detail, bubbles: true, composed: true }));
    });
    this.#ticking = setInterval(() => {
      if (table.secondsLeft !== null) this.#draw();
    }, CLOCK_TICK);
  }

  #actionsAt(visit: Visit): OnlineActions {
    const { game } = this.#element;
    return {
      link: visit.link,
      sit: (name) => visit.sit(name, game.id),
      watch: () => {
        this.#isWatching = true;
      },
      leave: async () => {
        await visit.leave();
        this.#isWatching = true;
      },
      async download() {
        const text = await visit.records();
        if (text === "") return onlinePhrases.say("nothingToDownload");
        download(`${game.id}.json`, text);
        return undefined;
      },
    };
  }

  #panels(language: Language): Panels {
    const say = onlinePhrases.in(language);
    const [server, client, actions] = [this.#server, this.#client, this.#actions];
    if (!server) return { news: BAD_SERVER };
    const game = this.#element.game.id;
    if ((client?.known?.game ?? game) !== game) return { news: say.otherGame };
    // The clock redraws often, and storage is slow.
    const kept = client?.token ? [] : storedSeats(server.origin);
    if (client && actions) {
      const words = wordsIn(language, this.#element.game);
      return panelsFor(client, {
        ...actions,
        language,
        say,
        shown: (holder) => shownName(holder, language, words),
        usualName: kept[0]?.name ?? "",
        isWatching: this.#isWatching,
        attempt: this.#attempt,
      });
    }

    const last = kept.find((seat) => seat.game === game);
    const open = action(say.open, "open", () => {
      this.#attempt(() => this.#open(server));
    });
    const goBack =
      last &&
      action(say.goBack, "go-back", () => {
        this.#element.setAttribute("table", last.table);
      });
    return { news: say.offer, above: [open, goBack] };
  }

  /** The element's own options and seats describe the table. Without `seats`, all are for people. */
  async #open(server: ServerApi): Promise<void> {
    const element = this.#element;
    const { options, seats = [] } = element.record ?? {};
    const id = await server.open({
      game: element.game.id,
      options,
      seats: element.seats ? seats : seats.map(() => "human"),
      turnSeconds: Number(element.getAttribute("turn-seconds")) || null,
    });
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
    this.#above.classList.toggle("lost", this.#client?.link === "lost");
    this.#above.ariaLabel = onlinePhrases.in(language).region;

    const root = this.#element.renderRoot as ShadowRoot;
    const focused = root.activeElement;
    const [problem, remark] = [this.#problem, this.#remark].map((said) => said && language.reword(said));
    const alert = problem ? html`<p part="error" role="alert">${problem}</p>` : nothing;
    render(
      html`<p part="news" role="status">${news}</p>
        ${above}${alert}`,
      this.#above,
    );
    render(html`${below}<small aria-live="polite">${remark}</small>`, this.#below);
    // The form that had the focus has gone.
    if (focused?.isConnected === false) this.#above.parentElement?.focus({ preventScroll: true });
  };
}
