import type { Language, Said } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { sitePhrases } from "../site/phrases.ts";
import type { Choices } from "./choices.ts";
import type { Refusal } from "./chooser.ts";
import type { Field, Group } from "./fields.ts";
import { formPhrases } from "./phrases.ts";

interface Form {
  readonly language: Language;
  readonly groups: readonly Group[];
  /** Those of the table's amounts. */
  readonly decimals: number;
  readonly choices: Choices;
  readonly refusals: ReadonlyMap<string, Refusal>;
  /** Null asks for the default. */
  readonly choose: (name: string, value: string | null) => void;
  readonly refuse: (name: string, typed: string, why: Said) => void;
}

/** The fields, under their groups' headings. */
export function renderForm(form: Form): TemplateResult {
  const change = ({ target }: Event): void => {
    const { name, type, value, checked } = target as HTMLInputElement;
    const typed = value.trim();
    if (type === "checkbox") form.choose(name, checked ? "" : null);
    else if (typed === "") form.choose(name, null);
    else {
      const reading = fieldNamed(name, form)?.spelling?.read(typed, form.language, form.decimals) ?? {
        value: typed,
      };
      if (reading.refusal) form.refuse(name, typed, reading.refusal);
      else form.choose(name, reading.value);
    }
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
  const write = (text?: string | null): string | undefined =>
    typeof text === "string"
      ? (field.spelling?.write(text, form.language, form.decimals) ?? text)
      : undefined;
  const value =
    (!refusal ? write(choices.get(name)) : "typed" in refusal ? refusal.typed : write(refusal.value)) ?? null;
  const reset = (): void => {
    choose(name, null);
  };
  return html`<div class="field">
    <label>
      <span>${label}</span>
      ${renderControl({ ...field, usual: write(field.usual) }, value, refusal !== undefined)}
      ${about && html`<small>${about}</small>`}
    </label>
    ${refusal && html`<small role="alert">${say.notUsed(explain(field, refusal, form))}</small>`}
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

function fieldNamed(name: string | null, { groups }: Form): Field | undefined {
  return groups.flatMap(({ fields }) => fields).find((field) => field.name === name);
}

function explain(changed: Field, refusal: Refusal, form: Form): string {
  const { language } = form;
  const say = sitePhrases.in(language);
  if ("typed" in refusal) return say.unread({ ...changed, flag: changed.name }, language.reword(refusal.why));
  // The field at fault may not be the one that was changed.
  const { message, attribute } = refusal.why;
  const field = fieldNamed(attribute, form);
  return field?.needs
    ? say.refused(
        { flag: field.name, label: field.label, needs: field.needs },
        field.spelling?.reword?.(message) ?? message,
      )
    : message;
}

function renderControl(field: Field, value: string | null, isRefused: boolean): TemplateResult {
  const { name, kind, usual, choices } = field;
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
    type="text"
    .value=${value ?? ""}
    placeholder=${usual ?? nothing}
    aria-invalid=${isRefused}
    autocomplete="off"
    spellcheck="false"
  />`;
}
