import { games, type Session } from "@parlour/core";
import type { Checkpoint, Entry } from "./entries.ts";

/**
 * Notes how a table's games go, and checks that they go the same way when they are played again. It compares only who
 * moves, who wins what, and what the seats saw. So a game's code, words, chart and other moves are free to change, and its
 * views may gain and lose fields.
 */
export class Checkpoints {
  readonly #digest: (text: string) => string;
  /** The digest of each field of the views, as the entries so far have it. */
  readonly #fields = new Map<string, string>();

  constructor(digest: (text: string) => string) {
    this.#digest = digest;
  }

  /** A built-in game's records replay alike in every version, so its views are spared the cost. */
  take(session: Session): Checkpoint {
    if (games.includes(session.game)) return standingOf(session);
    const fields = this.#fieldsOf(session);
    const changed = [...new Set([...this.#fields.keys(), ...fields.keys()])]
      .filter((name) => fields.get(name) !== this.#fields.get(name))
      .map((name) => [name, fields.get(name) ?? null] as const);
    const views = Object.fromEntries(changed);
    this.#update(views);
    return { ...standingOf(session), views };
  }

  /** Throws, and says what differs, unless the game stands as it did. */
  verify(session: Session, stored: Checkpoint): void {
    const [then, now] = [describe(stored), describe(standingOf(session))];
    if (then !== now) throw new Error(`The game had ${then}, and now has ${now}.`);
    if (!stored.views) return;
    this.#update(stored.views);
    for (const [name, digest] of this.#fieldsOf(session)) {
      if ((this.#fields.get(name) ?? digest) !== digest)
        throw new Error(`The field ${name} has other values than it had.`);
    }
  }

  #update(changes: NonNullable<Checkpoint["views"]>): void {
    for (const [name, digest] of Object.entries(changes)) {
      if (digest === null) this.#fields.delete(name);
      else this.#fields.set(name, digest);
    }
  }

  #fieldsOf(session: Session): Map<string, string> {
    const values = new Map<string, unknown[]>();
    for (const seat of session.setup.seats.keys()) collect(session.view(seat), "view", values);
    return new Map([...values].map(([name, list]) => [name, this.#digest(JSON.stringify(list))]));
  }
}

/** Throws if an entry could not have been made at this point. It needs no checkpoint. */
export function checkFits(entry: Entry, inPlay: Session | null): void {
  if (!inPlay) return;
  const { type, seed } = entry;
  const isAfterGame = type === "sit" || type === "rematch" || (seed !== undefined && type !== "join");
  if (isAfterGame) throw new Error("The game was over, and now is not.");
  if (type !== "move" && type !== "choice" && type !== "forfeit") return;
  const { toMove, waitingFor } = inPlay;
  if (entry.type === "choice") {
    if (waitingFor.includes(entry.seat, 1)) return;
    throw new Error(`Seat ${entry.seat} was choosing at the same time as another, and now is not.`);
  }
  if (entry.seat !== null && toMove !== null && entry.seat !== toMove)
    throw new Error(`It was the turn of seat ${entry.seat}, and now is that of seat ${toMove}.`);
}

function standingOf({ toMove, outcome }: Session): Checkpoint {
  return outcome ? { toMove, winners: outcome.winners, payoffs: outcome.payoffs } : { toMove };
}

function describe({ toMove, winners, payoffs }: Checkpoint): string {
  if (!winners) return toMove === null ? "a move for any seat" : `seat ${toMove} to move`;
  const paid = payoffs ? ` and the payoffs ${JSON.stringify(payoffs)}` : "";
  return `the winners ${JSON.stringify(winners.toSorted())}${paid}`;
}

/** Lists the values in some JSON by field, such as `view.players[].chips`. A list counts as its length. */
function collect(value: unknown, name: string, values: Map<string, unknown[]>): void {
  if (value === undefined) return;
  const list = values.get(name) ?? [];
  values.set(name, list);
  if (Array.isArray(value)) {
    list.push([value.length]);
    for (const item of value) collect(item, `${name}[]`, values);
  } else if (typeof value === "object" && value !== null) {
    list.push({});
    for (const [key, item] of Object.entries(value)) collect(item, `${name}.${key}`, values);
  } else {
    list.push(value);
  }
}
