import { defineOptions } from "../../engine/options/option-set.ts";
import { deckOption } from "../../pieces/three-decks.ts";

export const pokerOptions = defineOptions({ deck: deckOption });

export type PokerOptions = ReturnType<typeof pokerOptions.resolve>;
