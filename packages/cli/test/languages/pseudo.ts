import { languageFor, rewritten } from "@parlour/core/internal";
import { entryFor } from "../../../bots/src/games/index.ts";
import { layoutPhrases } from "../../../core/src/games/hearts/phrases.ts";
import { BUILT_IN_MODULES } from "../../src/games/index.ts";
import { french } from "../../src/languages/french/index.ts";

// French in Cyrillic letters, and a third longer. Whatever is still Latin on a screen has skipped the catalogue.

const CYRILLIC = "абцдефгхийклмнопщрстувшжыз";

/** English that is handed to a phrase would be rewritten with it, so these stay as they are, to be found. */
const ENGLISH =
  /^(player|computer|explorer|shark|flip|roll|deal|check|call|fold|raise|walk|throw|left|right|collect|hint|undo|help|save|quit|beginner|shuffled|retry|the|of|and|or|with|to|is)$/i;

function disguised(word) {
  const letters = word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe");
  const longer = letters + letters.toLowerCase().slice(0, Math.floor(letters.length / 3));
  return longer.replace(/[a-z]/gi, (letter) => {
    const other = CYRILLIC[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
    return letter < "a" ? other.toUpperCase() : other;
  });
}

/** Advice names this file and a kept match, in folders whose names may hold any word. */
const FOLDERS = [import.meta.dirname, process.env.XDG_STATE_HOME].filter(Boolean);

export function pseudo(text) {
  const said = FOLDERS.reduce((rest, folder) => rest.replaceAll(folder, "…"), text);
  // eslint-disable-next-line no-control-regex -- A colour's code ends in a letter.
  return said.replace(/\x1b\[\d+m|\p{Script=Latin}+/gu, (word) =>
    word.startsWith("\x1b") || ENGLISH.test(word) ? word : disguised(word),
  );
}

// A game, its screen and its bots bring their own French.
const language = languageFor("fr", [french]);
const books = { ...french, [layoutPhrases.name]: layoutPhrases.in(language) };
for (const { default: game, phrases } of BUILT_IN_MODULES) {
  books[game.id] = game.translations.fr;
  for (const book of [phrases ?? [], entryFor(game)?.books ?? []].flat())
    books[book.name] = { ...books[book.name], ...book.in(language) };
}
const catalogue = rewritten(books, pseudo);
// That marks Parlour's own catalogues, from which a game takes nothing.
delete catalogue.builtIn;
// It gives the notation, which nobody reads. Without it, a move is typed by its name.
for (const book of Object.values(catalogue)) if (typeof book === "object") delete book.moveNamed;

// No French lies under this tag.
export default { ...catalogue, lang: "qps" };
