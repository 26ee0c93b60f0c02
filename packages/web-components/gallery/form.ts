import type { Language } from "@parlour/core/internal/language";
import { html, nothing, type TemplateResult } from "lit";
import { sitePhrases } from "../site/phrases.ts";
import type { Choices, Objection } from "./choices.ts";
import type { Refusal } from "./chooser.ts";
import type { Field, Group } from "./fields.ts";
import { formPhrases } from "./phrases.ts";

interface Form {
  readonly game: string;
  readonly language: Language;
  readonly groups: readonly Group[];
  readonly choices: Choices;
  readonly refusals: ReadonlyMap<string, Refusal>;
  /** Null asks for the default. */
  readonly choose: (name: string, value: string | null) => void;
}

/** The fields, under their groups' headings. */
export function renderForm(form: Form): TemplateResult {
  const change = ({ target }: Event): void => {
    const { name, type, value, checked } = target as HTMLInputElement;
    form.choose(name, type === "checkbox" ? (checked ? "" : null) : value.trim() || null);
  };
  const stay = (event: Event): void => {
    event.preventDefault();
  };
  return html`<form @change=${change} @submit=${stay}>
    ${form.groups.map(
      ({ legend, fields }) =>
        html`<fieldset>
          <legend>${legend}</legend>
          ${fields.map((field) => renderField(field, form))}
        </fieldset>`,
    )}
  </form>`;
}

function renderField(field: Field, form: Form): TemplateResult {
  const { choices, refusals, choose } = form;
  const say = formPhrases.in(form.language);
  const { name, label, kind, about } = field;
  const refusal = refusals.get(name);
  const value = refusal ? refusal.value : (choices.get(name) ?? null);
  const reset = (): void => {
    choose(name, null);
  };
  return html`<div class="field">
    <label>
      <span>${label}</span> ${renderControl(field, value, refusal !== undefined)}
      ${about && html`<small>${about}</small>`}
    </label>
    ${refusal && html`<small role="alert">${say.notUsed(explain(refusal.why, form))}</small>`}
    ${
      kind === "color"
        ? html`<button
            type="button"
            aria-label=${say.resetField(label)}
            aria-disabled=${value === null}
            @click=${reset}
          >
            ${say.reset}
          </button>`
        : nothing
    }
  </div>`;
}

/** The field at fault may not be the one that was changed. */
function explain({ message, attribute }: Objection, { game, groups, language }: Form): string {
  const field = groups.flatMap(({ fields }) => fields).find(({ name }) => name === attribute);
  return field ? sitePhrases.in(language).refused({ ...field, game, flag: field.name }, message) : message;
}

function renderControl(field: Field, value: string | null, isRefused: boolean): TemplateResult {
  const { name, kind, usual, choices, min, max } = field;
  if (choices) {
    const others = choices.filter(([, label]) => label !== usual);
    return html`<select name=${name} aria-invalid=${isRefused}>
      <option value="" .selected=${!others.some(([choice]) => choice === value)}>${usual}</option>
      ${others.map(([choice, label]) => html`<option value=${choice} .selected=${choice === value}>${label}</option>`)}
    </select>`;
  }
  if (kind === "checkbox") return html`<input name=${name} type="checkbox" .checked=${value !== null} />`;
  if (kind === "color") return html`<input name=${name} type="color" .value=${value ?? usual ?? ""} />`;
  return html`<input
    name=${name}
    type=${kind ?? "text"}
    .value=${value ?? ""}
    placeholder=${usual ?? nothing}
    min=${min ?? nothing}
    max=${max ?? nothing}
    aria-invalid=${isRefused}
    autocomplete="off"
    spellcheck="false"
  />`;
}
