import type { Seat } from "@parlour/core";
import type { Reply } from "../protocol/commands.ts";
import { FORFEITS } from "../protocol/forfeits.ts";
import { TableError } from "../protocol/table-error.ts";
import { hasPrivateViews } from "./downloads.ts";
import type { Entry } from "./entries.ts";
import type { OnlineGame } from "./online-game.ts";
import type { Person } from "./players.ts";
import type { TableModel } from "./table-model.ts";
import { whatIsAwaited } from "./turns.ts";

// What each entry does to a table. Stored tables are opened by entering theirs again, so none of this may depend on who is
// connected, on the time of day, or on a bot.

type Of<Type> = Entry & { readonly type: Type };

/** Plays an entry. If the rules refuse a seat's move, it gives their reason, and nothing has changed. */
export function enter(table: TableModel, entry: Entry): Reply {
  const { inPlay, turns, isResting } = table;
  const isMove = entry.type === "move" || entry.type === "forfeit";
  const awaited = isMove ? "" : whatIsAwaited(inPlay?.session ?? null);
  const movesBefore = inPlay?.session.moveCount;
  inPlay?.beginEntry();

  const refusal = entry.type === "move" || entry.type === "choice" ? enterMove(table, entry) : null;
  if (refusal) return refusal;
  enterOther(table, entry);

  if (inPlay && table.current === inPlay && (inPlay.session.moveCount !== movesBefore || !table.inPlay)) {
    for (const seat of table.plan.seats.keys()) if (table.players.isBot(seat)) inPlay.change("rebuy", seat);
    for (const person of table.players.all)
      person.brokeSince = inPlay.allows("rebuy", person.seat) ? (person.brokeSince ?? entry.time) : null;
    turns.add(entry);
    const { session } = inPlay;
    const isSameTurn = isMove ? session.isLastMoveSealed : awaited === whatIsAwaited(session);
    if (!isSameTurn || !table.inPlay) turns.begin(entry.time);
  }
  if (isResting && !table.isResting) {
    turns.began = entry.time;
    for (const person of table.players.all) if (person.brokeSince !== null) person.brokeSince = entry.time;
  }
  return null;
}

function enterMove(table: TableModel, entry: Of<"move" | "choice">): Reply {
  const { current, players, turns, notices } = table;
  if (!current) return null;
  const { seat, move } = entry;
  const { host, session } = current;
  const needsNoDecision = session.toMove === null && !table.game.rules.seating?.includes(move);
  const freed = needsNoDecision ? players.all.filter((person) => isFreedByDeal(current, person)) : [];
  if (seat === null) host.play(move);
  else {
    const refusal = host.send(seat, { type: "move", move, at: host.askedAt }) as Reply;
    if (refusal) return refusal;
    turns.noteMove(seat, move);
    noteReturn(players.at(seat));
  }
  if (needsNoDecision) current.noteRound();
  for (const person of freed) person.standIn = null;

  const late = entry.type === "move" ? (entry.late ?? []).flatMap((one) => players.at(one) ?? []) : [];
  for (const person of late) {
    if (!person.hasMissedTurn && !needsNoDecision) notices.add("late", person.name);
    person.hasMissedTurn = true;
    current.change("sit-out", person.seat);
  }
  if (late.length > 0 && needsNoDecision) notices.add("allLate");
  return null;
}

/** Whether a seat that was handed over keeps none of its old secrets after the next move, which needs no decision. */
function isFreedByDeal({ session }: OnlineGame, { seat, standIn }: Person): boolean {
  if (standIn !== "handed-over") return false;
  const isBetweenRounds = (session.game.rules.payoffsSoFar?.(session.snapshot) ?? null) !== null;
  return isBetweenRounds || JSON.stringify(session.view(seat)) === JSON.stringify(session.view());
}

function enterOther(table: TableModel, entry: Entry): void {
  const { players, notices, inPlay } = table;
  const nameAt = (seat: Seat): string => players.at(seat)?.name ?? "";
  const person = "seat" in entry ? players.at(entry.seat) : undefined;
  switch (entry.type) {
    case "join":
      join(table, entry);
      return;
    case "depart":
      depart(table, entry);
      return;
    case "token":
      if (person) replaceToken(table, person, entry);
      return;
    case "presence":
      if (person) notePresence(table, person, entry);
      return;
    case "request":
      inPlay?.change(entry.request, entry.seat);
      if (person && entry.request === "rebuy") person.reboughtIn = inPlay?.rounds ?? null;
      noteReturn(person);
      return;
    case "host":
      if (person) players.makeHost(person);
      notices.add("newHost", nameAt(entry.seat));
      return;
    case "start":
      if (entry.by === undefined) return;
      if (entry.absent.length === 0) notices.add("started", nameAt(entry.by));
      else notices.add("startedWithout", nameAt(entry.by), entry.absent.map(nameAt));
      return;
    case "end":
      inPlay?.end();
      notices.add(table.inPlay ? "ending" : "ended", nameAt(entry.by));
      return;
    case "rematch":
      if (person) person.wantsRematch = true;
      return;
    case "forfeit":
      table.current?.host.play({ seat: entry.seat, why: entry.why });
      return;
    case "sit":
      table.closeGame(entry);
      players.sit(entry.seat, entry.name, entry.key, entry.time);
      return;
    case "leave":
      players.leave(entry.seat);
      if (entry.forfeits) table.current?.host.play({ seat: entry.seat, why: FORFEITS.left });
      return;
    case "move":
    case "choice":
      return;
    default:
      throw new TableError({ code: "bad-game", message: "A later version of Parlour stored this entry." });
  }
}

function join(table: TableModel, entry: Of<"join">): void {
  const { seat, name, key, time } = entry;
  // A table that everyone has left begins afresh, unless its game takes newcomers.
  if (!table.players.host && !(table.inPlay && table.game.rules.seating)) table.closeGame(entry);
  const { inPlay, current } = table;
  // The first release kept a seat in the game after its holder had left.
  inPlay?.change("leave", seat);
  const person = table.players.sit(seat, name, key, time);
  table.turns.forgetMovesOf(seat);
  person.wantsRematch = current !== null && !table.inPlay;
  if (!inPlay || !table.inPlay) return;
  inPlay.join(seat, name);
  person.part = { since: inPlay.session.moveCount, isInherited: false };
}

function depart(table: TableModel, { seat, forfeits, by }: Of<"depart">): void {
  const { players, notices, inPlay, game } = table;
  const [name, host] = [players.at(seat)?.name ?? "", players.host];
  if (by !== undefined) notices.add("removed", host?.name ?? "", name);
  // A forfeit, and a game's own move for leaving, say so themselves.
  else if (!inPlay || !(forfeits || game.rules.seating)) notices.add("left", name);
  players.leave(seat);
  if (forfeits) table.current?.host.play({ seat, why: FORFEITS.left });
  else if (inPlay && !game.rules.seating) notices.add("botPlays", name);
  // Those who left under the first release go first, or one of them could be the last player.
  for (const free of [...players.freeSeats.filter((other) => other !== seat), seat])
    inPlay?.change("leave", free);
  if (players.host && players.host !== host) notices.add("newHost", players.host.name);
}

function replaceToken(table: TableModel, person: Person, { key, by, time }: Of<"token">): void {
  const { players, notices, inPlay, game } = table;
  players.replaceKey(person, key);
  if (person.connection === "open") Object.assign(person, { connection: "closed", awaySince: time });
  if (by === undefined) return;
  notices.add("handedOver", players.at(by)?.name ?? "", person.name);
  table.turns.forgetMovesOf(person.seat);
  inPlay?.change("hand-over", person.seat);
  const since = table.current?.session.moveCount ?? 0;
  person.part = person.part && (inPlay || !hasPrivateViews(game)) ? { since, isInherited: true } : null;
  if (!hasPrivateViews(game)) return;
  person.earlierGames = [];
  if (!inPlay || game.rules.seating) return;
  person.standIn = "handed-over";
  notices.add("botPlays", person.name);
}

function notePresence({ plan }: TableModel, person: Person, { isPresent, time }: Of<"presence">): void {
  person.connection = isPresent ? "open" : "closed";
  if (isPresent) noteReturn(person);
  else person.awaySince = time;
  if (!isPresent && plan.turnSeconds !== null) person.wantsRematch = false;
}

function noteReturn(person: Person | undefined): void {
  if (!person) return;
  person.hasMissedTurn = false;
  if (person.standIn === "absent") person.standIn = null;
}
