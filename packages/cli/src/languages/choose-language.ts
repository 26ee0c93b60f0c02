import { listed, ParlourError, quoted, type Language } from "@parlour/core";
import {
  checkCatalogue,
  declareBook,
  languageFor,
  misspellingsIn,
  type AnyCatalogue,
} from "@parlour/core/internal";
import { Option } from "commander";
import { DataError, UsageError } from "../terminal/errors.ts";
import { isModulePath, loadModule } from "../runners/modules/load.ts";
import { setLanguage } from "../terminal/language.ts";
import { stderr } from "../terminal/output.ts";

/** English needs no catalogue, and loads none. */
const BUILT_IN = new Map<string, () => Promise<AnyCatalogue[]>>([
  ["en", () => Promise.resolve([])],
  ["fr", async () => [(await import("./french/index.ts")).french]],
]);
const CHOICES = listed([...BUILT_IN.keys(), "the path of a module of phrases"], "or");

export function langFlag(): Option {
  return new Option(
    "--lang <language>",
    `Takes ${CHOICES}. Default: the system's in a terminal, and English in a pipe.`,
  );
}

/**
 * Settles the reader's language: by `--lang`, or else by the locale if they read `stream` in a terminal. `ofGame` are the
 * catalogues of a game's module, whose languages may be chosen too.
 */
export async function chooseLanguage(
  word: string | undefined,
  stream: NodeJS.WriteStream,
  ofGame: readonly AnyCatalogue[] = [],
): Promise<void> {
  const authors = word !== undefined && isModulePath(word) ? [await loadCatalogue(word)] : [];
  const asked = word ?? (stream.isTTY ? systemLocale() : "en");
  const inGame = ofGame.map(({ lang }) => lang).filter((lang) => primaryTagOf(lang) === primaryTagOf(asked));
  const exact = inGame.find(
    (lang) =>
      lang.toLowerCase() ===
      asked
        .toLowerCase()
        .replace("_", "-")
        .replace(/[.@].*/, ""),
  );
  const tag = authors[0]?.lang ?? exact ?? inGame[0] ?? primaryTagOf(asked);
  if (!BUILT_IN.has(primaryTagOf(tag)) && word !== undefined && authors.length + inGame.length === 0)
    throw new UsageError(`--lang: ${quoted(word)} is not ${CHOICES}.`);
  setLanguage(await languageWith(tag, [...ofGame, ...authors]), word === undefined ? [] : ["--lang", word]);
  await reportMisspellings([...ofGame, ...authors]);
}

/** The language may be chosen again once a game's module is loaded. */
const reported = new Set<string>();

/** A catalogue may also serve a page or another release, so a phrase that nothing asks for is named, and not refused. */
async function reportMisspellings(catalogues: readonly AnyCatalogue[]): Promise<void> {
  if (catalogues.every((catalogue) => Object.keys(catalogue).length === 1)) return;
  // The French has every book, even those of the commands that aren't loaded.
  const { french } = await import("./french/index.ts");
  for (const [name, book] of Object.entries<unknown>({ ...french })) {
    if (typeof book === "object" && book !== null) declareBook(name, book);
  }
  for (const catalogue of catalogues) {
    for (const problem of misspellingsIn(catalogue)) {
      if (!reported.has(problem))
        stderr.say(`Phrases for ${quoted(catalogue.lang)}: ${problem}`, stderr.colours.yellow);
      reported.add(problem);
    }
  }
}

/** Every language but English that the command or these catalogues have. */
export function otherLanguages(catalogues: readonly AnyCatalogue[]): Promise<Language[]> {
  const tags = new Set([...BUILT_IN.keys(), ...catalogues.map(({ lang }) => lang)]);
  tags.delete("en");
  return Promise.all([...tags].map((tag) => languageWith(tag, catalogues)));
}

async function languageWith(tag: string, catalogues: readonly AnyCatalogue[]): Promise<Language> {
  const builtIn = (await BUILT_IN.get(primaryTagOf(tag))?.()) ?? [];
  return languageFor(tag, [...builtIn, ...catalogues]);
}

async function loadCatalogue(path: string): Promise<AnyCatalogue> {
  const { default: exported } = await loadModule(path);
  try {
    return checkCatalogue(exported);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new DataError(`${path}: its default export is not a catalogue of phrases. ${error.message}`);
  }
}

/** "fr" for "fr-CA" or "fr_FR.UTF-8". */
function primaryTagOf(locale: string): string {
  return locale.toLowerCase().replace(/[-_.@].*/, "");
}

/** As gettext finds it. Windows has no such variables, so there Intl is asked. */
function systemLocale(): string {
  const { LANGUAGE = "", LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean);
  if (locale === undefined)
    return process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : "en";
  if (["c", "posix"].includes(primaryTagOf(locale))) return "en";
  return LANGUAGE.split(":").find((wanted) => BUILT_IN.has(primaryTagOf(wanted))) ?? locale;
}
