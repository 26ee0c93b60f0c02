import { HUMAN, type Game } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { optionWording, readNumber, writeNumber } from "@parlour/core/internal/language";
import { botLabel, type Narration, type TableState } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit";
import { accepted, inputModeFor, withdrawRefusal } from "./number-field.ts";
import { framePhrases } from "./phrases.ts";

/** What a visitor may choose, and what to do about it. */
export interface SetupChoices {
  /** The bots' names, strongest first. */
  readonly bots: readonly string[];
  /** "human", or a bot's name. */
  readonly opponent: string;
  readonly choose: (attribute: string, value: string) => void;
}

/** The opponent, and those of the game's options that are numbers or choices. */
export function renderSetup(
  { rules }: Game,
  { options, seats }: TableState,
  { language, words }: Narration,
  { bots, opponent, choose }: SetupChoices,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const { min, max, choices } = rules.options.all.find(({ flag }) => flag === field.name) ?? {};
    const isNumber = !choices && min !== undefined;
    const value = isNumber
      ? accepted(field, readNumber(field.value, language, { min, max }), language)
      : field.value;
    if (value !== undefined) choose(field.name, String(value));
  };
  const say = framePhrases.in(language);
  const labelOf = (who: string): string => (who === HUMAN ? say.person : botLabel(who, bots, language));
  return html`<div part="setup" @change=${change}>
    ${seats.length > 1 ? html`<label>${say.opponent} ${select("bot", [...bots, HUMAN], opponent, labelOf)}</label>` : nothing}
    ${rules.options.all.map(({ name, flag, about, choices, min, isObscure }) => {
      const [value] = [(options as Record<string, unknown>)[name]].flat() as [string?];
      if (value === undefined || isObscure || (!choices && min === undefined)) return nothing;
      const wording = optionWording(words, name);
      return html`<label title=${wording?.about ?? about}>
        ${wording?.label ?? inWords(flag)}
        ${choices ? select(flag, choices, value, (choice) => wording?.choices?.[choice] ?? inWords(choice)) : numberField(flag, min ?? 0, writeNumber(Number(value), language))}
      </label>`;
    })}
  </div>`;
}

function numberField(name: string, min: number, text: string): TemplateResult {
  return html`<input
    name=${name}
    inputmode=${inputModeFor(min)}
    autocomplete="off"
    .value=${text}
    @input=${withdrawRefusal}
  />`;
}

function select(
  name: string,
  choices: readonly string[],
  chosen: string,
  labelOf: (choice: string) => string,
): TemplateResult {
  return html`<select name=${name}>
    ${choices.map((choice) => html`<option value=${choice} .selected=${choice === chosen}>${labelOf(choice)}</option>`)}
  </select>`;
}

function inWords(name: string): string {
  return capitalised(name.replaceAll("-", " "));
}
