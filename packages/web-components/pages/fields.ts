import { capitalised, withTypedLists, writeOption, type Said } from "@parlour/core/internal";
import type { GameOnOffer } from "@parlour/table/internal";
import { html, type TemplateResult } from "lit";
import { pageLanguage } from "../site/language-switch.ts";
import { sitePhrases } from "../site/phrases.ts";
import { wordedOption, type Choice, type WordedOption } from "../site/worded-option.ts";
import { shapeOf, type GameOption, type Unread } from "./game-options.ts";
import { languageOfGame } from "./game-words.ts";

export function select(label: string, name: string, choices: readonly Choice[]): TemplateResult {
  return html`<label>
    ${label}
    <select name=${name}>
      ${choices.map(renderChoice)}
    </select>
  </label>`;
}

/** Left alone, its value is empty. */
export function optionField(game: GameOnOffer, option: GameOption, decimals: number): TemplateResult {
  const { label, about, usual = "", choices } = worded(game, option);
  const name = `option-${option.name}`;
  const control =
    choices && !option.isList
      ? html`<select name=${name}>
          ${[["", usual] as const, ...choices.filter(([value]) => value !== option.usual)].map(renderChoice)}
        </select>`
      : html`<input
            name=${name}
            list="${name}-choices"
            placeholder=${writeOption(shapeOf(option), usual, pageLanguage(), decimals)}
            autocomplete="off"
            autocapitalize="off"
          />
          <datalist id="${name}-choices">${choices?.map(renderChoice)}</datalist>`;
  return html`<label lang=${languageOfGame(game).tag}>${label} ${control} <small>${about}</small></label>`;
}

/** Why a form is refused, here or by the server. An option is named as the form names it. */
export function explain(game: GameOnOffer, problem: Said | Unread): string {
  if ("why" in problem)
    return sitePhrases
      .in(pageLanguage())
      .unread(worded(game, problem.option), pageLanguage().reword(problem.why));
  const [, key, blamed] = problem.phrase ?? [];
  const option = key === "badOption" && game.options.find(({ name }) => name === blamed);
  if (!option) return pageLanguage().reword(problem);
  return sitePhrases
    .in(languageOfGame(game))
    .refused(worded(game, option), withTypedLists(shapeOf(option), problem.message));
}

function worded(game: GameOnOffer, option: GameOption): WordedOption {
  const label = capitalised(option.flag.replaceAll("-", " "));
  return wordedOption({ ...option, ...shapeOf(option), game: game.id, label }, languageOfGame(game));
}

function renderChoice([value, label]: Choice): TemplateResult {
  return html`<option value=${value}>${label}</option>`;
}
