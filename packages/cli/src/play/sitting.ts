import type { Game } from "@parlour/core";
import type { OwnerClient } from "@parlour/table/internal";
import { spoken } from "../reader/language.ts";
import { InputEnded, type Console } from "../prompts/questions.ts";
import { Narrator } from "./narrator.ts";
import { storyPhrases } from "./phrases.ts";
import { hasPeople, Presenter } from "./presenter.ts";
import { Prompter } from "./prompter.ts";
import { Requests, type SaveAs } from "./requests.ts";

interface Sitting {
  readonly game: Game;
  readonly client: OwnerClient;
  readonly console: Console;
  /** Waits for a move that the table makes by itself. */
  readonly tableMove: () => Promise<void>;
  /** Called as each game is left, finished or not. */
  readonly afterGame: () => void;
  /** Left out where the match is not this terminal's to save. */
  readonly saveAs?: SaveAs;
}

/** Sits at a table: for the game in hand, and then for more as long as the people want them. */
export async function sitAt(sitting: Sitting): Promise<void> {
  const { game, client, console, afterGame, saveAs } = sitting;
  const narrator = new Narrator(game, console.output);
  const requests = new Requests(client, narrator, console, saveAs);
  const presenter = new Presenter(client, narrator, console, requests);
  const prompter = new Prompter(client, narrator, console, requests);
  if (client.state.gameNumber > 1)
    console.output.say(
      `${spoken(storyPhrases).game(client.state.gameNumber)} ${narrator.score(client.state)}`,
    );
  for (;;) {
    await playGame(sitting, presenter, prompter).finally(afterGame);
    const { state } = client;
    if (!hasPeople(state)) return;
    if (state.scores.length > 1)
      console.output.say(`${narrator.score(state)} ${narrator.words(state).drawNote}`.trimEnd());
    const answer = await prompter.askToPlayAgain().catch(noIfInputEnded);
    if (answer === "no") return;
    if (answer === "yes") await client.send({ type: "rematch", at: state.at });
  }
}

async function playGame(
  { client, console, tableMove }: Sitting,
  presenter: Presenter,
  prompter: Prompter,
): Promise<void> {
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
    presenter.hideSecrets();
    if (!(error instanceof InputEnded)) throw error;
    throw new InputEnded(spoken(storyPhrases).inputEnded(client.state.moveCount + 1));
  }
  presenter.showEnding();
}

/** Between games nothing is left undone, so the end of the input is a no. */
function noIfInputEnded(error: unknown): "no" {
  if (error instanceof InputEnded) return "no";
  throw error;
}
