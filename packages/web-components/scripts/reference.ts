// What a page may rely on, for the manifest. Each game's element adds its `styling`. Tests compare it all with the
// elements and the manual.

type Entries = Readonly<Record<string, string>>;

export interface Property {
  readonly type: string;
  readonly about: string;
  readonly attribute?: string;
  readonly isReadOnly?: boolean;
}

interface Method {
  readonly about: string;
  readonly takes?: Entries;
  readonly returns: string;
}

export interface Reference {
  readonly about: string;
  readonly properties: Readonly<Record<string, Property>>;
  readonly methods?: Readonly<Record<string, Method>>;
  readonly events: readonly (keyof typeof EVENTS)[];
  readonly parts: readonly string[];
  readonly customProperties: readonly string[];
}

export const EVENTS = {
  "game-move": ["GameMoveDetail", "A move was played."],
  "game-over": ["GameOverDetail", "The game ended."],
  "game-change": ["null", "The table was drawn after a move, an undo, a restart or a load."],
  "game-error": ["GameErrorDetail", "A setting, a move or a record was refused, or storage failed."],
} as const;

const words = (text: string): string[] => text.split(" ");
const ALL_EVENTS = Object.keys(EVENTS) as Reference["events"];
const THEME = words(
  "color-scheme surface text accent on-accent felt on-felt danger radius font display-font above",
);
const CARDS = words("card-paper card-black card-red card-back");
const DIE = words("die-body die-pips");

const AUTOPLAY: Property = { attribute: "autoplay", type: "boolean", about: "Goes on without being asked." };
const SPEED: Property = {
  attribute: "speed",
  type: "number",
  about: "1 is the normal pace, and 2 twice as fast.",
};
const FOLLOWING: Reference["properties"] = {
  game: { type: "Game", about: "The game's machine, rules and words.", isReadOnly: true },
  phase: { type: "string | null", about: "The state of the chart that the game is in.", isReadOnly: true },
  lastMove: {
    type: "PlayedMove | null",
    about: "The last move, and its way through the chart.",
    isReadOnly: true,
  },
};

/** What all games' elements share. */
export const EVERY_GAME: Omit<Reference, "about"> = {
  properties: {
    seed: { attribute: "seed", type: "string", about: "The same seed gives the same game." },
    seats: { attribute: "seats", type: "string | string[]", about: "For each seat, human or a bot's name." },
    bot: { attribute: "bot", type: "string", about: "The bot for every seat after the first." },
    names: { attribute: "names", type: "string | string[]", about: "The seats' names." },
    autoplay: AUTOPLAY,
    speed: SPEED,
    storageKey: { attribute: "storage-key", type: "string", about: "Keeps the match across reloads." },
    readOnly: {
      attribute: "readonly",
      type: "boolean",
      about: "Shows the table alone, for a script to play on.",
    },
    setup: {
      attribute: "setup",
      type: "boolean",
      about: "Lets a visitor choose the opponent and the main options.",
    },
    options: { type: "object | null", about: "All the game's options at once." },
    strategies: { type: "Strategy[]", about: "The page's own bots." },
    record: { type: "GameRecord | string | null", about: "The game so far. Set it to load one." },
    records: { type: "GameRecord[] | string | null", about: "The whole match. Set it to load one." },
    view: { type: "object | null", about: "What the person at the table may see.", isReadOnly: true },
    outcome: { type: "Outcome | null", about: "How the game ended.", isReadOnly: true },
    ...FOLLOWING,
  },
  methods: {
    play: { about: "Plays a move, and says whether it did.", takes: { move: "string" }, returns: "boolean" },
    undo: { about: "Takes back a person's last move, and says whether it did.", returns: "boolean" },
    redo: { about: "Plays again what was taken back, and says whether it did.", returns: "boolean" },
    restart: { about: "Begins the match's next game.", returns: "void" },
  },
  events: ALL_EVENTS,
  parts: words(
    "frame table headline moves amount pick item actions button move hint play-out undo restart again status scores rules files download open error curtain lift notice answer decline setup earlier bring-back remove",
  ),
  customProperties: THEME,
};

/** What a page can style in a game that is drawn from its layout. */
export const LAYOUT_STYLING = {
  parts: "seat name figure badge zone label piece card count die grid square disc",
  customProperties: "card-paper card-black card-red card-back",
};

/** The other elements, by their tags. */
export const OTHERS: Readonly<Record<string, Reference>> = {
  "playing-card": {
    about: "A playing card.",
    properties: {
      card: { attribute: "card", type: "string", about: "Such as As or 10h. With none, it is face down." },
    },
    events: ["game-error"],
    parts: words("face back"),
    customProperties: ["card-width", ...CARDS],
  },
  "game-die": {
    about: "A die.",
    properties: {
      value: { attribute: "value", type: "number", about: "From 1 to 6. With none, it is unrolled." },
    },
    events: ["game-error"],
    parts: ["side"],
    customProperties: ["die-size", ...DIE],
  },
  "game-replay": {
    about: "Steps through a record.",
    properties: {
      record: {
        attribute: "record",
        type: "GameRecord | GameRecord[] | string | null",
        about: "What to show.",
      },
      position: { attribute: "position", type: "number", about: "How many moves have been shown." },
      as: {
        attribute: "as",
        type: "string | number",
        about: "Shows what one player saw, by name or by seat number.",
      },
      review: {
        attribute: "review",
        type: "boolean",
        about: "Marks each decision where the game's strongest bot would have done better.",
      },
      autoplay: AUTOPLAY,
      speed: SPEED,
      ...FOLLOWING,
    },
    methods: { play: { about: "Plays on.", returns: "void" }, pause: { about: "Stops.", returns: "void" } },
    events: ALL_EVENTS,
    parts: words(
      "frame table headline status scores rules button back play next next-round scrubber position games viewer speed note review mark rounds round error",
    ),
    customProperties: THEME,
  },
  "game-chart": {
    about: "A game's statechart, lit as it plays.",
    properties: {
      for: { attribute: "for", type: "string", about: "The id of a game's element or of a replay." },
    },
    events: ["game-error"],
    parts: words("frame state waiting transient final current transition taken error"),
    customProperties: words("color-scheme surface text accent on-accent radius font"),
  },
};
