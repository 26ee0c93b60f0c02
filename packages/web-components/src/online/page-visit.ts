import type { Said, Seat } from "@parlour/core";
import {
  seatLink,
  Visit,
  visitPhrases,
  type OnlineState,
  type RemoteClient,
  type ServerApi,
} from "@parlour/table/internal";
import { download } from "../dom/record-files.ts";
import { Chime } from "./chime.ts";
import { linkToShare } from "./links.ts";
import { onlinePhrases } from "./phrases.ts";
import { hasStorage, StoredChoice } from "./storage.ts";
import { browserSeats } from "./stored-seats.ts";

/** In milliseconds. */
const NOTICE_LASTS = 6000;

/** A page's stay at one table: the visit, and what the page remembers of it between two states. */
export class PageVisit {
  readonly visit: Visit;
  readonly client: RemoteClient;
  /** To send to friends. */
  readonly link: string;
  /** Whether someone without a seat has chosen to look on. */
  readonly watching: StoredChoice;
  readonly chime = new Chime();
  /** Without that, a reload loses the seat. */
  readonly canStoreSeat = hasStorage();
  /** A link to a seat that has just been made here. */
  seatLink: { readonly seat: Seat; readonly link: string; readonly forTerminal: string } | null = null;
  readonly #game: string;
  #last: OnlineState | null = null;
  #notices: { readonly said: readonly Said[]; readonly until: number } = { said: [], until: 0 };
  #isLeaving = false;

  constructor(server: ServerApi, game: string, table: string) {
    this.#game = game;
    this.visit = new Visit({ server, table, storage: browserSeats });
    this.client = this.visit.connect();
    this.link = linkToShare(server, game, table);
    this.watching = new StoredChoice("sessionStorage", `watching ${this.visit.link}`);
    this.client.subscribe(() => {
      const [before, now] = [this.#last, this.client.known];
      this.#last = now;
      if (before && now) this.#notice(before, now);
    });
  }

  /** What the host or the clock has done in the last few seconds. */
  get notices(): readonly Said[] {
    return performance.now() < this.#notices.until ? this.#notices.said : [];
  }

  async sit(name: string): Promise<void> {
    this.#isLeaving = false;
    await this.visit.sit(name, this.#game);
  }

  async leave(): Promise<void> {
    this.#isLeaving = true;
    await this.visit.leave();
    this.watching.isOn = true;
  }

  /** Makes a link to the viewer's own seat, or for the host, to one that is away. */
  async linkSeat(seat: Seat): Promise<void> {
    const token = await (seat === this.client.known?.seat
      ? this.visit.moveSeat()
      : this.visit.handOver(seat));
    this.seatLink = { seat, link: seatLink(this.link, token), forTerminal: seatLink(this.visit.link, token) };
  }

  /** Gives a remark if there is nothing to download. */
  async download(): Promise<Said | undefined> {
    const text = await this.visit.records();
    if (text === "") return onlinePhrases.say("nothingToDownload");
    download(`${this.#game}.json`, text);
    return undefined;
  }

  close(): void {
    this.client.close();
    this.chime.close();
  }

  #notice(before: OnlineState, now: OnlineState): void {
    const isUp = ({ seat, waitingFor }: OnlineState): boolean => seat !== null && waitingFor.includes(seat);
    if (isUp(now) && !isUp(before)) this.chime.ring();

    const seen = before.notices.at(-1)?.id ?? 0;
    const said: Said[] = now.notices.filter(({ id }) => id > seen);
    const hasLostSeat = before.seat !== null && now.seat === null;
    if (hasLostSeat && !this.#isLeaving && said.length === 0) said.push(visitPhrases.say("seatLost"));
    if (said.length > 0) this.#notices = { said, until: performance.now() + NOTICE_LASTS };

    const linked = this.seatLink?.seat;
    const isLinkUsed = linked !== undefined && linked !== now.seat && now.seats[linked]?.present;
    if (hasLostSeat || isLinkUsed) this.seatLink = null;
  }
}
