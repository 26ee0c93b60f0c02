import { typeset } from "@parlour/core/fr";
import type { english } from "./english.ts";

export const french = typeset<typeof english>({ wins: "gagne", toGo: (counter) => `encore ${counter}` });
