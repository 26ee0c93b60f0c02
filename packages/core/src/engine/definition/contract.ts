// A game may be loaded without its types being checked. These name the function that gives a wrong answer, before that
// shows as a fault somewhere else.

import { quoted } from "../../basics/english.ts";
import { messageOf, ParlourError } from "../../basics/errors.ts";
import { teamOf, teamsIn } from "./teams.ts";
import type { GameTypes, Rules, State } from "./types.ts";

/** Calls one of a game's functions, and throws a `bad-game` error that names it if it throws or its answer won't do. */
export function asking<Answer>(
  name: string,
  ask: () => Answer,
  wanted = "",
  isRight: (answer: unknown) => boolean = () => true,
): Answer {
  let answer: Answer;
  try {
    answer = ask();
  } catch (cause) {
    throw new ParlourError("bad-game", `${name} threw an error: ${messageOf(cause)}`, { cause });
  }
  if (isRight(answer)) return answer;
  throw new ParlourError("bad-game", `${name} must give ${wanted}, and it gave ${shown(answer)}.`);
}

/** Checks what the rules say of a table with these options. */
export function checkSeating<T extends GameTypes>(rules: Rules<T>, options: T["options"]): void {
  const count = asking("rules.seats", () => rules.seats(options), "a whole number from 1 up", isCount);
  asking(
    "rules.teams",
    () => rules.teams?.(options) ?? null,
    "null, or lists of seats that hold each seat once",
    (teams) =>
      teams === null ||
      (isListOf(teams, (team) => areSeats(team, count) && team.length > 0) &&
        areSeats(teams.flat(), count) &&
        teams.flat().length === count),
  );
}

/** Checks what the rules say of one position. */
export function checkPosition<T extends GameTypes>(
  rules: Rules<T>,
  options: T["options"],
  state: State<T>,
  isOver: boolean,
): void {
  if (isOver) checkOutcome(rules, options, state);
  else checkOffer(rules, rules.seats(options), state);
}

function checkOffer<T extends GameTypes>(rules: Rules<T>, seats: number, state: State<T>): void {
  const toMove = asking(
    "rules.toMove",
    () => rules.toMove(state),
    `null or a seat from 0 to ${seats - 1}`,
    (seat) => seat === null || areSeats([seat], seats),
  );
  asking(
    "rules.waitingFor",
    () => rules.waitingFor?.(state) ?? [],
    `null, or different seats that begin with the one to move, which is ${String(toMove)}`,
    (list) => areSeats(list, seats) && (list.length === 0 || list[0] === toMove),
  );
  asking(
    "rules.amount",
    () => rules.amount?.(state) ?? null,
    "null, or a move with a whole min and a max that is no less",
    (range) => {
      const { move, min, max } = fieldsOf(range);
      return (
        range === null || (isText(move) && [min, max].every(Number.isInteger) && Number(min) <= Number(max))
      );
    },
  );
  asking(
    "rules.pick",
    () => rules.pick?.(state) ?? null,
    "null, or a move, single words to pick from, and a count from 1 up to their number",
    (pick) => {
      const { move, from, count } = fieldsOf(pick);
      return (
        pick === null ||
        (isText(move) && isListOf(from, isWord) && isCount(count) && Number(count) <= from.length)
      );
    },
  );
  asking(
    "rules.moves",
    () => rules.moves(state),
    "a list of text",
    (moves) => isListOf(moves, isText),
  );
}

function checkOutcome<T extends GameTypes>(rules: Rules<T>, options: T["options"], state: State<T>): void {
  const seats = rules.seats(options);
  const ask = (wanted: string, isRight: (outcome: Record<string, unknown>) => boolean): void => {
    asking(
      "rules.outcome",
      () => outcome,
      wanted,
      (given) => isRight(fieldsOf(given)),
    );
  };
  const outcome = asking("rules.outcome", () => rules.outcome(state));
  ask(`winners, a list of seats from 0 to ${seats - 1}`, ({ winners }) => areSeats(winners, seats));
  ask(
    "a number for each seat as its payoffs, if it has any",
    ({ payoffs }) => !payoffs || (isListOf(payoffs, Number.isFinite) && payoffs.length === seats),
  );
  if (!rules.teams) return;
  const { winners } = outcome;
  ask("whole teams as its winners", () =>
    winners.every((seat) =>
      teamOf(seat, teamsIn(rules, options)).every((partner) => winners.includes(partner)),
    ),
  );
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isWord(value: unknown): boolean {
  return typeof value === "string" && /^\S+$/.test(value);
}

function isCount(value: unknown): boolean {
  return Number.isInteger(value) && Number(value) > 0;
}

function isListOf(value: unknown, test: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every((item) => test(item));
}

function areSeats(value: unknown, count: number): value is unknown[] {
  const isSeat = (seat: unknown): boolean =>
    Number.isInteger(seat) && Number(seat) >= 0 && Number(seat) < count;
  return isListOf(value, isSeat) && new Set(value).size === value.length;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value) as Record<string, unknown>;
}

const LONGEST_SHOWN = 120;

function shown(value: unknown): string {
  try {
    const json = typeof value === "object" ? JSON.stringify(value) : quoted(value);
    return json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json;
  } catch {
    return quoted(value);
  }
}
