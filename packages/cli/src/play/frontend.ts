import type { Game } from "@parlour/core";
import type { Reply, TableClient, TableState, Action } from "@parlour/table/internal";
import { isOwnGame } from "../runners/find-game.ts";
import type { Console } from "../terminal/input/console.ts";
import { withSystemInterrupt } from "../terminal/interrupt.ts";
import { Narrator } from "./narrator.ts";

/** The terminal's side of a table: where it asks and tells, and its client, for a table that is here or on a server. */
export class Frontend implements Console {
  readonly input: Console["input"];
  readonly output: Console["output"];
  readonly client: TableClient;
  /** Only a table that is hosted here has one. `saveAs` throws a `DataError` if the file can't be made. */
  readonly saver: { saveAs(path: string): void } | undefined;
  /** Only an online table has one. It takes what was typed after the word `table`. */
  askTable: ((typed: string) => Promise<void>) | undefined;
  readonly #game: Game;

  constructor({ input, output }: Console, game: Game, client: TableClient, saver?: Frontend["saver"]) {
    this.input = input;
    this.output = output;
    this.client = client;
    this.saver = saver;
    this.#game = game;
  }

  get state(): TableState {
    return this.client.state;
  }

  /** Of the state as it is now, so it must be got afresh after a wait. */
  get narrator(): Narrator {
    return new Narrator(this.#game, this.state, this.output);
  }

  /** Whether a move may be a bet. Only a game with open hands, an undo and no amount is sure to have none. */
  get mayBeBetting(): boolean {
    const { can, amount } = this.state;
    return this.#game.rules.privateHands !== false || can.undo === undefined || amount !== null;
  }

  /** Moves that may be legal though they are never offered. */
  get unlistedMoves(): readonly string[] {
    return this.#game.rules.unlistedMoves ?? [];
  }

  /** Whether q quits at one press. It doesn't where it may be the start of a move, such as a queen. */
  get hasQuitKey(): boolean {
    return !this.hasPeople || !this.narrator.likelyMoves.some((move) => /^q/i.test(move));
  }

  get hasPeople(): boolean {
    return this.state.seats.some(({ isBot }) => !isBot);
  }

  /** Someone's own game runs on this thread and may never return, so while it moves, Ctrl-C is left to the system. */
  async send(action: Action): Promise<Reply> {
    const send = (): Reply | Promise<Reply> => this.client.send({ ...action, at: this.state.at });
    const isHostedHere = this.saver !== undefined;
    if (!isHostedHere || !isOwnGame(this.#game)) return send();
    this.output.flush();
    return this.input.released(() => withSystemInterrupt(send));
  }
}
