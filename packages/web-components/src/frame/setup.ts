import {
  capitalised,
  HUMAN,
  readNumber,
  writeNumber,
  type Game,
  type Language,
  type NamedOption,
  type OptionError,
} from "@parlour/core";
import { withTypedLists, wordOption } from "@parlour/core/internal";
import { botLabel, type Narration } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit";
import type { SetupChange } from "../match/setup-changes.ts";
import { accepted, inputModeFor, withdrawRefusal } from "./number-field.ts";
import { framePhrases } from "./phrases.ts";

/** What a visitor may choose, and what to do about it. */
export interface SetupChoices {
  /** The bots' names, strongest first. There is only one where the bots have nothing to decide. */
  readonly bots: readonly string[];
  /** "human", or a bot's name. */
  readonly opponent: string;
  /** Each is a number or a choice. */
  readonly options: readonly NamedOption[];
  readonly change: (change: SetupChange) => void;
}

/** Shows the settings of the match on the table: the opponent, and some of the game's options. */
export function renderSetup(
  game: Game,
  { state, language, words }: Narration,
  { bots, opponent, options, change }: SetupChoices,
): TemplateResult {
  const shown = ({ name, choices }: NamedOption): string => {
    const [value] = [Reflect.get(state.options, name) as unknown].flat();
    return choices ? String(value) : writeNumber(Number(value), language);
  };
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const option = options.find(({ flag }) => flag === field.name);
    const text = field.value;
    // Only the match changes what a field shows, so a refused value doesn't stay in it.
    field.value = option ? shown(option) : opponent;
    if (!option) {
      change({ opponent: text });
      return;
    }
    const value = option.choices ? text : accepted(field, readNumber(text, language, option), language);
    if (value !== undefined && String(value) !== String(Reflect.get(state.options, option.name)))
      change({ option: option.name, value });
  };
  const say = framePhrases.in(language);
  const labelOf = (who: string): string =>
    who === HUMAN ? say.person : botLabel(who, bots, language, words);
  return html`<div part="setup" @change=${onChange}>
    ${state.seats.length > 1 ? html`<label>${say.opponent} ${select("bot", [...bots, HUMAN], opponent, labelOf)}</label>` : nothing}
    ${options.map((option) => {
      const { flag, min = 0 } = option;
      const { label, about, choices } = wordOption(game, option, language);
      const labels = new Map(
        choices?.map(([choice, text]) => [choice, text === choice ? inWords(text) : text]),
      );
      return html`<label title=${about}>
        ${capitalised(label)}
        ${choices ? select(flag, [...labels.keys()], shown(option), (choice) => labels.get(choice) ?? choice) : numberField(flag, min, shown(option))}
      </label>`;
    })}
  </div>`;
}

/** Why the game refused a change, with the setting named as the panel names it. */
export function refusalOfChange(
  game: Game,
  change: SetupChange,
  error: OptionError,
  language: Language,
): string {
  const name = "option" in change ? change.option : error.option;
  const option = game.rules.options.all.find((each) => each.name === name);
  if (!option) return error.message;
  const { label, needs } = wordOption(game, option, language);
  return framePhrases.in(language).refused(capitalised(label), withTypedLists(option, error.problem), needs);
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
