import { defineOptions } from "../../engine/options/option-set.ts";
import { choiceOption } from "../../engine/options/option.ts";

export const ticTacToeOptions = defineOptions({
  occupied: choiceOption(["retry", "forfeit"], {
    about: "Whether choosing a taken square means choosing again, or losing the turn.",
    default: "retry",
  }),
});

export type TicTacToeOptions = ReturnType<typeof ticTacToeOptions.resolve>;
