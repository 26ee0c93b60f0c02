import type { GameRecord, GameTypes } from "@parlour/core";
import { matchText, type Reply, type Wish } from "@parlour/table/internal";
import type { Alerts } from "../dom/alerts.ts";
import { problemOf } from "../dom/problem.ts";
import type { Actions } from "../frame/frame.ts";
import type { PageTable } from "../hosting/page-table.ts";
import { chooseFile, download, textOf } from "../storage/record-files.ts";

/** Carries what a person or a script asks for to the table, and shows what is refused. */
export class Controls<T extends GameTypes> {
  readonly #table: PageTable<T>;
  readonly #alerts: Alerts;

  constructor(table: PageTable<T>, alerts: Alerts) {
    this.#table = table;
    this.#alerts = alerts;
  }

  get records(): GameRecord<T>[] {
    const { client, match } = this.#table;
    return match.keeper.match?.records ?? (client ? [client.record] : []);
  }

  /** Says whether it was carried out at once. */
  send(wish: Wish): boolean {
    const { client, match } = this.#table;
    if (!client) return false;
    match.keeper.notePlayer();
    const reply = client.send({ ...wish, at: client.state.at });
    if (reply instanceof Promise) void reply.then(this.#explain);
    else this.#explain(reply);
    return reply === null;
  }

  /** What the frame's buttons do. Undo and restart go through the element, whose subclass may have its own. */
  actionsOf(element: Pick<Actions, "undo" | "restart">): Actions {
    const table = this.#table;
    const load = (value: string): void => {
      table.invalidate({ property: "records", value });
    };
    return {
      undo: () => element.undo(),
      restart: () => element.restart(),
      send: (wish) => this.send(wish),
      playOut: (isOn) => {
        table.clock.setHurrying(isOn);
        this.send({ type: "play-out", playOut: isOn ? "to-decisions" : "off" });
      },
      download: () => {
        const { records } = this;
        download(`${records[0]?.game ?? "match"}.json`, matchText(records));
      },
      open: () => {
        chooseFile((file) =>
          textOf(file).then(load, (error: unknown) => {
            this.#alerts.note("refusal", problemOf(error, "records"));
          }),
        );
      },
      earlier: table.match.earlier.map(({ label, text }) => ({
        label,
        bringBack: () => {
          load(text);
        },
      })),
    };
  }

  /** A move that the rules refuse needs explaining. The table's own refusals only mean that it wasn't the moment. */
  readonly #explain = (reply: Reply): void => {
    if (!reply) return;
    const { code, message } = reply;
    if (code !== "stale" && code !== "not-your-turn" && code !== "not-possible")
      this.#alerts.note("refusal", { code, message });
  };
}
