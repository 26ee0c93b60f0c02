import { typeset } from "@parlour/core/fr";
import type { english } from "./english.ts";

export const french = typeset<typeof english>({
  question: (name, mark) => `${name} (${mark}), quelle case (1 à 9, ou a1 à c3) ?`,
  tip: "Deux personnes jouent. Pour affronter l’ordinateur : « parlour play tic-tac-toe 1 », ou ajoutez « --bot perfect ».",
});
