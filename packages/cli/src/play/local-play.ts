import { spoken } from "../reader/language.ts";
import { InputEnded } from "../prompts/questions.ts";
import { onLeaving } from "../terminal/leave.ts";
import { storyPhrases } from "./phrases.ts";
import { hasPeople, Presenter } from "./presenter.ts";
import { noIfInputEnded, Prompter } from "./prompter.ts";
import type { Sitting } from "./sitting.ts";

interface LocalSitting extends Sitting {
  /** Waits for a move that the table makes by itself. */
  readonly tableMove: () => Promise<void>;
  /** Called as each game is left, finished or not. */
  readonly afterGame: () => void;
}

/** Plays the game in hand, and then more for as long as the people want them. */
export async function playLocally(sitting: LocalSitting): Promise<void> {
  const { client, narrator, console, afterGame } = sitting;
  const [presenter, prompter] = [new Presenter(sitting), new Prompter(sitting)];
  if (client.state.gameNumber > 1)
    console.output.say(
      `${spoken(storyPhrases).game(client.state.gameNumber)} ${narrator.score(client.state)}`,
    );
  for (;;) {
    await playGame(sitting, presenter, prompter).finally(afterGame);
    const { state } = client;
    if (!hasPeople(state)) return;
    presenter.showScore();
    const answer = await prompter.askToPlayAgain().catch(noIfInputEnded);
    if (answer === "no") return;
    if (answer === "yes") await client.send({ type: "rematch", at: state.at });
  }
}

async function playGame(
  { client, console, tableMove }: LocalSitting,
  presenter: Presenter,
  prompter: Prompter,
): Promise<void> {
  const hideSecrets = onLeaving(() => {
    presenter.hideSecrets();
  });
  try {
    await presenter.show();
    while (client.state.status === "playing") {
      const { curtain, goesOn, at } = client.state;
      if (goesOn) {
        await presenter.pauseForBot();
        await tableMove();
      } else if (curtain === null) {
        await prompter.prompt();
      } else {
        await presenter.drawCurtain();
        await client.send({ type: "lift-curtain", at });
      }
      await console.output.breathe();
      await presenter.show();
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    throw new InputEnded(spoken(storyPhrases).inputEnded(client.state.moveCount + 1));
  } finally {
    hideSecrets();
  }
  presenter.showEnding();
}
