import { choiceOption, defineOptions } from "../../authoring.ts";

export const ticTacToeOptions = defineOptions({
  occupied: choiceOption(["retry", "forfeit"], {
    about: "Whether choosing a taken square means choosing again, or losing the turn.",
    default: "retry",
  }),
});

export type TicTacToeOptions = ReturnType<typeof ticTacToeOptions.resolve>;
