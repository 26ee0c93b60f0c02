// Which code may import which. Type imports count too.

/** Each package may import those in the rows above it. */
const PACKAGES = [["core"], ["bots"], ["table"], ["server"], ["cli", "web-components"]];

/** Each folder may import those before it. Files beside the folders come last, but for `authoring.ts`. */
const FOLDERS = {
  "core/src": ["basics", "language", "engine", "pieces", "ranking", "odds", "french", "games", "testing"],
  "core/src/engine": ["chance", "options", "definition", "layout", "records", "runtime"],
  "core/src/games/exploration": ["pieces", "cases", "board"],
  "core/src/games/war": ["structures", "field"],
  "bots/src": ["contract", "strategies", "games", "review", "lab", "solver", "french"],
  "bots/src/solver": ["building", "solving", "grading"],
  "table/src": ["protocol", "words", "host", "local", "replay", "online", "remote", "french"],
  "server/src": ["store", "tables", "api"],
  "cli/src": ["terminal", "files", "games", "runners", "play", "online", "lab", "commands", "languages"],
  "web-components/src": [
    "dom",
    "theme",
    "pieces",
    "match",
    "frame",
    "layout",
    "element",
    "games",
    "online",
    "replay",
    "chart",
    "languages",
    "french",
  ],
};

/** The one module of its own package that a game's folder may import, which is what that package gives an outside author. */
const FOR_AUTHORS = {
  core: "(authoring|fr)",
  bots: "authoring",
  cli: "authoring",
  "web-components": "(element/index|pieces/playing-card|pieces/game-die)",
};
const GAME_FOLDER = "^packages/[^/]+/src/games/[^/]+/";

const anyOf = (names) => `(${names.join("|")})`;

function forbid(name, from, to) {
  return { name, severity: "error", from, to };
}

const packageOrder = PACKAGES.flatMap((row, index) =>
  row.map((name) =>
    forbid(
      "package-order",
      { path: `^packages/${name}/src/` },
      { path: "^packages/", pathNot: `^packages/${anyOf([name, ...PACKAGES.slice(0, index).flat()])}/` },
    ),
  ),
);

const folderOrder = Object.entries(FOLDERS).flatMap(([parent, folders]) => [
  ...folders.map((folder, index) =>
    forbid(
      "folder-order",
      { path: `^packages/${parent}/${folder}/`, pathNot: folder === "games" ? GAME_FOLDER : [] },
      {
        path: `^packages/${parent}/`,
        pathNot: `^packages/${parent}/(${anyOf(folders.slice(0, index + 1))}/|authoring\\.ts$)`,
      },
    ),
  ),
  forbid(
    "folder-has-no-place-in-the-order",
    {},
    { path: `^packages/${parent}/[^/]+/`, pathNot: `^packages/${parent}/${anyOf(folders)}/` },
  ),
]);

const gameFolders = Object.entries(FOR_AUTHORS).map(([name, modules]) =>
  forbid(
    "a-game-uses-only-what-is-public",
    { path: `^packages/${name}/src/games/[^/]+/` },
    {
      path: "^packages/",
      pathNot: [`^packages/${name}/src/(games/[^/]+/|${modules}\\.ts$)`, "/dist/(?!internal)"],
    },
  ),
);

export default {
  forbidden: [
    ...packageOrder,
    ...folderOrder,
    ...gameFolders,
    forbid(
      "only-the-list-imports-a-game",
      { pathNot: "^packages/[^/]+/src/(games/|index\\.ts$)" },
      { path: GAME_FOLDER },
    ),
    forbid(
      "folder-order",
      { path: "^(packages/core/src/games/holdem/)cardroom/" },
      { path: "^$1", pathNot: "^$1cardroom/" },
    ),
    forbid("no-circles", {}, { circular: true }),
    // So that a page bundles only the game that it shows.
    forbid(
      "no-game-imports-another",
      { path: "^(packages/[^/]+/src/games/)([^/]+)/" },
      { path: "^$1", pathNot: "^$1$2/" },
    ),
    forbid(
      "import-a-package-by-name",
      { path: "^packages/([^/]+)/" },
      { path: "^packages/", pathNot: "^packages/$1/", dependencyTypes: ["local"] },
    ),
    forbid(
      "runs-in-browsers-too",
      { path: "^packages/(core|bots|table|web-components)/src/" },
      { dependencyTypes: ["core"] },
    ),
    forbid("unresolved", {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules|/dist/",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
