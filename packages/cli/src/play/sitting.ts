import type { Game } from "@parlour/core";
import type { OwnerClient } from "@parlour/table/internal";
import { askYesOrNo, InputEnded, type Console } from "../terminal/questions.ts";
import { Narrator } from "./narrator.ts";
import { hasPeople, Presenter } from "./presenter.ts";
import { Prompter } from "./prompter.ts";

interface Sitting {
  readonly game: Game;
  readonly client: OwnerClient;
  readonly console: Console;
  /** Waits for a move that the table makes by itself. */
  readonly tableMove: () => Promise<void>;
  /** Called as each game is left, finished or not. */
  readonly afterGame: () => void;
}

/** Sits at a table: for the game in hand, and then for more as long as the people want them. */
export async function sitAt(sitting: Sitting): Promise<void> {
  const { game, client, console, afterGame } = sitting;
  const narrator = new Narrator(game, console.output);
  if (client.state.gameNumber > 1)
    console.output.say(`Game ${client.state.gameNumber}. ${narrator.score(client.state)}`);
  for (;;) {
    await playGame(sitting, narrator).finally(afterGame);
    const { state } = client;
    if (!hasPeople(state)) return;
    if (state.scores.length > 1) console.output.say(narrator.score(state));
    if (!(await wantAnother(console))) return;
    await client.send({ type: "rematch", at: state.at });
    console.output.print([""]);
  }
}

async function playGame({ client, console, tableMove }: Sitting, narrator: Narrator): Promise<void> {
  const presenter = new Presenter(client, narrator, console);
  const prompter = new Prompter(client, narrator, console);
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
    throw new InputEnded(`Standard input ended in mid-game, at move ${client.state.moveCount + 1}.`);
  }
  console.output.print(narrator.ending(client.state));
}

async function wantAnother(console: Console): Promise<boolean> {
  try {
    return await askYesOrNo(console, "Play again?");
  } catch (error) {
    // Between games nothing is left undone, so the end of the input is a no.
    if (error instanceof InputEnded) return false;
    throw error;
  }
}
