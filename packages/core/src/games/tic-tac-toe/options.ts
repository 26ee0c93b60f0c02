import { choiceOption, defineOptions } from "../../authoring.ts";

export const ticTacToeOptions = defineOptions({
  occupied: choiceOption(["retry", "forfeit"], {
    label: "If a square is taken",
    choiceLabels: { retry: "Choose again", forfeit: "Lose the turn" },
    about: "Whether choosing a taken square means choosing again, or losing the turn.",
    default: "retry",
  }),
});

export type TicTacToeOptions = ReturnType<typeof ticTacToeOptions.resolve>;
