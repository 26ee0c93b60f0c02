import { deckOption, defineOptions } from "../../authoring.ts";

export const pokerOptions = defineOptions({ deck: deckOption });

export type PokerOptions = ReturnType<typeof pokerOptions.resolve>;
