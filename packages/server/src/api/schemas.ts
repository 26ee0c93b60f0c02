import { LIMITS } from "@parlour/core";
import { serverPhrases, showsSomething, TableError } from "@parlour/table/internal";
import * as v from "valibot";

// What comes in is checked against these, and the OpenAPI document is made from them.

const LONGEST_TURN = 7 * 24 * 3600;

function about<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(schema, v.description(text));
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const word = v.pipe(v.string(), v.maxLength(200));
const at = about(
  count,
  "How often the game has changed, by a move, a forfeit, a later game, or someone joining or leaving it. A choice that is held adds nothing.",
);
const anyObject = v.record(v.string(), v.unknown());

export const NEW_TABLE = v.strictObject({
  game: word,
  options: v.optional(
    v.pipe(
      v.unknown(),
      v.check((options) => !Array.isArray(options), "Expected an object but received a list"),
      anyObject,
    ),
    {},
  ),
  seats: about(v.pipe(v.array(word), v.maxLength(100)), '"human" or a built-in bot, for each seat.'),
  turnSeconds: v.nullish(v.pipe(count, v.minValue(1), v.maxValue(LONGEST_TURN)), null),
});

const NAME = `A name is text of 1 to ${LIMITS.nameCharacters} characters`;
const BLANK_NAME = "A name must show something";
const token = v.pipe(
  v.string(),
  v.regex(/^[\w-]{32,200}$/, "A token is 32 to 200 letters, digits, dashes and underscores"),
);
const isName = new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${LIMITS.nameCharacters}}$`, "u");
export const NEW_SEAT = v.strictObject({
  name: v.pipe(
    v.string(NAME),
    v.description(`${NAME}. One that is already at the table is numbered.`),
    v.trim(),
    v.check((name) => isName.test(name), NAME),
    v.check(showsSomething, BLANK_NAME),
  ),
  token: v.optional(
    about(token, "A random token of your own making. Sent again, the request then takes no second seat."),
  ),
});
export const NEW_TOKEN = v.strictObject({
  token: v.optional(
    about(token, "A random token of your own making. The request is then safe to send again."),
  ),
});
export const SITTING_OUT = v.strictObject({ sittingOut: v.boolean() });
export const WHOM = v.strictObject({
  person: v.optional(v.pipe(v.string(), v.regex(/^\d{1,9}$/, "It is a whole number"), v.transform(Number))),
});

export const MOVE = v.strictObject({ move: word, at });
export const REMATCH = v.strictObject({ at });

const id = v.optional(count);
export const FRAME = v.variant("type", [
  v.strictObject({ type: v.literal("move"), id, ...MOVE.entries }),
  v.strictObject({ type: v.literal("rematch"), id, ...REMATCH.entries }),
  v.strictObject({ type: v.literal("ping"), id }),
]);

export const PROBLEM = v.object({
  code: v.string(),
  message: about(v.string(), "In English."),
  phrase: v.optional(
    about(
      v.array(v.unknown()),
      "For a refusal that a player can meet: its phrasebook, its key and its values, from which a client words it in another language.",
    ),
  ),
});
export const TABLE_OPENED = v.object({ id: v.string(), url: about(v.string(), "The link to send.") });
export const SEAT_TAKEN = v.object({ seat: count, token: about(v.string(), "Shown only this once.") });
export const TOKEN_REPLACED = v.object({ token: about(v.string(), "Shown only this once.") });

const may = v.optional(v.boolean());
const CAN = v.looseObject({
  sit: may,
  leave: may,
  moveSeat: may,
  sitOut: may,
  comeBack: may,
  rebuy: may,
  rematch: may,
  download: may,
  start: may,
  end: may,
  remove: v.optional(v.array(count)),
  handOver: v.optional(v.array(count)),
});

export const STATE = v.looseObject({
  game: v.string(),
  options: anyObject,
  status: v.picklist(["waiting", "playing", "over"]),
  seats: v.array(
    v.object({
      name: v.string(),
      isBot: v.boolean(),
      isTaken: v.boolean(),
      present: about(v.boolean(), "Whether its holder has a socket open."),
      wantsRematch: v.boolean(),
      person: about(
        v.nullable(count),
        "A number for the person in it, which nobody else at this table ever has.",
      ),
      isSittingOut: v.boolean(),
      mayRebuy: v.boolean(),
    }),
  ),
  host: about(v.nullable(count), "The host's seat, or null while nobody is seated."),
  can: about(
    CAN,
    "What this seat may ask for: true if it can now, false if not yet, and otherwise left out.",
  ),
  leaving: about(
    v.nullable(v.picklist(["frees-seat", "keeps-result", "forfeits", "bot-plays"])),
    "What leaving would do.",
  ),
  seatsToFill: about(count, "How many more must sit down before a game begins without the host."),
  dealsItself: about(v.boolean(), "Whether the table begins each round by itself."),
  dealsAt: about(v.nullable(v.number()), "When it will begin the next, in milliseconds since 1970."),
  isResting: about(v.boolean(), "Whether the bots and the clock have stopped, until someone comes back."),
  standings: about(
    v.nullable(
      v.array(
        v.object({
          name: v.string(),
          boughtIn: v.number(),
          chips: v.number(),
          net: v.number(),
          seat: count,
          hasLeft: v.boolean(),
        }),
      ),
    ),
    "Everyone who has played in this game, best first, without the round in progress.",
  ),
  notices: about(
    v.array(v.object({ id: count, kind: v.string(), message: v.string(), phrase: v.array(v.unknown()) })),
    "The last few things that the host, the clock or the table did. The ids only grow.",
  ),
  seat: about(v.nullable(count), "The token's seat, or null for a spectator."),
  at,
  toMove: about(v.nullable(count), "Null when the next move needs no decision, and outside a game."),
  waitingFor: about(
    v.array(count),
    "Every seat that may move now. Several do when they choose at the same time.",
  ),
  askedAt: v.optional(about(count, "The earliest `at` that a move may answer.")),
  heldChoice: v.optional(
    about(v.nullable(v.string()), "This seat's choice, while the table holds it until its turn."),
  ),
  moves: about(
    v.array(v.string()),
    "What this seat may play now. With `amount` or `pick`, it lists only a few.",
  ),
  amount: v.nullish(v.object({ move: v.string(), min: v.number(), max: v.number() })),
  pick: v.nullish(
    about(
      v.object({ move: v.string(), from: v.array(v.string()), count }),
      "A move that is written with `count` of the things in `from`, in any order.",
    ),
  ),
  view: v.nullable(anyObject),
  news: v.optional(about(v.array(anyObject), "What has just happened, as this seat saw it.")),
  outcome: v.nullable(
    v.object({ winners: v.array(count), reason: v.string(), payoffs: v.optional(v.array(v.number())) }),
  ),
  scores: v.array(v.number()),
  turnSeconds: v.nullable(count),
  deadline: about(v.nullable(v.number()), "When the move in hand is late, in milliseconds since 1970."),
});

export const GAMES = v.array(
  v.object({
    id: v.string(),
    title: v.string(),
    summary: v.string(),
    isBuiltIn: v.boolean(),
    translations: v.optional(
      about(anyObject, "For a game that isn't built in: its labels in other languages, by tag."),
    ),
    scripts: v.optional(
      about(v.array(v.string()), "For such a game: the scripts that may define its element."),
    ),
    hasOpenSeats: about(v.boolean(), "Whether people may join and leave in mid-game."),
    bots: about(v.array(v.string()), "The usual opponent is first."),
    options: v.array(anyObject),
  }),
);
export const SEAT_COUNT = v.object({
  seats: count,
  teams: about(v.optional(v.array(v.array(count))), "The seats that are partners, in a game that has any."),
});

/** Throws a refusal that names the field at fault. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  // Of all the fields, only this one is typed by a player.
  if (issue.message === NAME)
    throw new TableError({ code: "bad-request", ...serverPhrases.say("badName", LIMITS.nameCharacters) });
  if (issue.message === BLANK_NAME)
    throw new TableError({ code: "bad-request", ...serverPhrases.say("blankName") });
  const field = v.getDotPath(issue);
  const isStranger = issue.expected === "never";
  const problem = isStranger
    ? "there is no such field"
    : issue.input === undefined
      ? "it is missing"
      : issue.message;
  const message = `${field?.slice(0, 60) ?? "The body"}: ${problem.slice(0, 200)}.`;
  throw new TableError({ code: "bad-request", message });
}
