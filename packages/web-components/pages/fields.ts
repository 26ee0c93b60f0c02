import { capitalised, type Said } from "@parlour/core";
import {
  withTypedLists,
  wordOption,
  writeOption,
  type Choice,
  type WordedOption,
} from "@parlour/core/internal";
import { html, type TemplateResult } from "lit";
import { pageLanguage } from "../site/language-switch.ts";
import { sitePhrases } from "../site/phrases.ts";
import { placeholderFor } from "../site/placeholder.ts";
import type { GameOption, Unread } from "./game-options.ts";
import { languageOfGame, type OfferedGame } from "./game-words.ts";
import { lobbyPhrases } from "./phrases.ts";

export function select(
  label: string,
  name: string,
  choices: readonly Choice[],
  chosen?: string,
): TemplateResult {
  return html`<label>
    ${label}
    <select name=${name}>
      ${choices.map(([value, text]) => html`<option value=${value} ?selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}

/** Left alone, its value is what the game suggests, or else empty. */
export function optionField(game: OfferedGame, option: GameOption, decimals: number): TemplateResult {
  const { label, about, choices, ...wording } = worded(game, option);
  const usual = placeholderFor(wording.usual);
  const name = `option-${option.name}`;
  const control =
    choices && !option.isList
      ? html`<select name=${name}>
          ${[["", usual] as const, ...choices.filter(([value]) => value !== option.usual)].map(renderChoice)}
        </select>`
      : html`<input
            name=${name}
            list="${name}-choices"
            value=${writeOption(option, option.suggested ?? "", pageLanguage())}
            placeholder=${writeOption(option, usual, pageLanguage(), decimals)}
            autocomplete="off"
            autocapitalize="off"
          />
          <datalist id="${name}-choices">${choices?.map(renderChoice)}</datalist>`;
  return html`<label lang=${languageOfGame(game).tag}
    >${label} ${control} <small>${withTypedLists(option, about)}</small></label
  >`;
}

/** Why a form is refused, here or by the server. An option is named as the form names it. */
export function explain(game: OfferedGame, problem: Said | Unread): string {
  if ("why" in problem)
    return sitePhrases
      .in(pageLanguage())
      .unread(worded(game, problem.option), pageLanguage().reword(problem.why));
  const [, key, blamed, why] = problem.phrase ?? [];
  if (key === "needsPerson") return lobbyPhrases.in(pageLanguage()).needsPerson;
  const option = key === "badOption" && game.options.find(({ name }) => name === blamed);
  if (!option) return pageLanguage().reword(problem);
  const subject = worded(game, option);
  return sitePhrases
    .in(languageOfGame(game))
    .refused(subject, `${subject.label}: ${withTypedLists(option, String(why))}`);
}

function worded(game: OfferedGame, option: GameOption): WordedOption & { flag: string } {
  // The server sends no functions, but it does send the default's text, which is the only value that is shown here.
  const wording = wordOption(game, { ...option, toText: () => option.usual ?? "" }, languageOfGame(game));
  // A visitor has only the form's labels, and knows no flags.
  const label = capitalised(wording.label);
  return { ...wording, flag: label, label };
}

function renderChoice([value, label]: Choice): TemplateResult {
  return html`<option value=${value}>${label}</option>`;
}
