import { html, nothing, type TemplateResult } from "lit";
import type { Choices } from "./choices.ts";
import type { Refusal } from "./chooser.ts";
import type { Field } from "./fields.ts";

interface Form {
  readonly choices: Choices;
  readonly refusals: ReadonlyMap<string, Refusal>;
  /** Null asks for the default. */
  readonly choose: (name: string, value: string | null) => void;
}

/** The fields, under their groups' headings. */
export function renderForm(groups: Record<string, readonly Field[]>, form: Form): TemplateResult {
  const change = ({ target }: Event): void => {
    const { name, type, value, checked } = target as HTMLInputElement;
    form.choose(name, type === "checkbox" ? (checked ? "" : null) : value.trim() || null);
  };
  const stay = (event: Event): void => {
    event.preventDefault();
  };
  return html`<form @change=${change} @submit=${stay}>
    ${Object.entries(groups).map(
      ([legend, fields]) =>
        html`<fieldset>
          <legend>${legend}</legend>
          ${fields.map((field) => renderField(field, form))}
        </fieldset>`,
    )}
  </form>`;
}

function renderField(field: Field, { choices, refusals, choose }: Form): TemplateResult {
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
    ${refusal && html`<small role="alert">Not used. ${refusal.why}</small>`}
    ${
      kind === "color"
        ? html`<button
            type="button"
            aria-label="Reset ${label}"
            aria-disabled=${value === null}
            @click=${reset}
          >
            Reset
          </button>`
        : nothing
    }
  </div>`;
}

function renderControl(field: Field, value: string | null, isRefused: boolean): TemplateResult {
  const { name, kind, usual, choices, min, max } = field;
  if (choices) {
    const others = choices.filter((choice) => choice !== usual);
    return html`<select name=${name} aria-invalid=${isRefused}>
      <option value="" .selected=${!others.includes(value ?? "")}>${usual}</option>
      ${others.map((choice) => html`<option value=${choice} .selected=${choice === value}>${choice}</option>`)}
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
