import type { optionPhrases } from "../engine/definition/worded-option.ts";
import { listed, number } from "./grammar.ts";

export const optionValues: ReturnType<typeof optionPhrases.in> = {
  accepts({ accepts, min, max, longest }, choices) {
    // A flag takes only the English.
    const both = choices?.map(([choice, label]) => (label === choice ? choice : `${label} (${choice})`));
    if (both) return listed(both, "ou");
    if (min !== undefined && max !== undefined) return `un nombre entier de ${number(min)} à ${number(max)}`;
    return longest === undefined ? accepts : `de 1 à ${number(longest)} caractères`;
  },
};
