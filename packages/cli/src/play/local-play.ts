import { InputEnded } from "../prompts/questions.ts";
import { spoken } from "../reader/language.ts";
import { onLeaving } from "../terminal/leave.ts";
import { storyPhrases } from "./phrases.ts";
import { Presenter } from "./presenter.ts";
import { askToPlayAgain, noIfInputEnded, prompt } from "./prompts.ts";
import type { Sitting } from "./sitting.ts";

/** Plays the game in hand, and more for as long as the people want them. `afterGame` is called as each is left, finished or not. */
export async function playLocally(sitting: Sitting, afterGame: () => void): Promise<void> {
  const { state, narrator, console } = sitting;
  const presenter = new Presenter(sitting);
  if (state.gameNumber > 1)
    console.output.say(`${spoken(storyPhrases).game(state.gameNumber)} ${narrator.score(state)}`);
  for (;;) {
    await playGame(sitting, presenter).finally(afterGame);
    if (!sitting.hasPeople) return;
    presenter.showScore();
    const answer = await askToPlayAgain(sitting).catch(noIfInputEnded);
    if (answer === "no") return;
    if (answer === "yes") await sitting.send({ type: "rematch" });
  }
}

/** Plays a game without people, and shows none of it. */
export async function playUnseen(sitting: Sitting): Promise<void> {
  while (sitting.state.goesOn) {
    await sitting.send({ type: "go-on" });
    await sitting.console.output.breathe();
  }
}

async function playGame(sitting: Sitting, presenter: Presenter): Promise<void> {
  const hideSecrets = onLeaving(presenter.hideSecrets);
  try {
    await presenter.show();
    while (sitting.state.status === "playing") {
      if (sitting.state.goesOn) {
        await presenter.pauseForBot();
        await sitting.send({ type: "go-on" });
      } else {
        await prompt(sitting);
      }
      await sitting.console.output.breathe();
      await presenter.show();
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    throw new InputEnded(spoken(storyPhrases).inputEnded(sitting.state.moveCount + 1));
  } finally {
    hideSecrets();
  }
  presenter.showEnding();
}
