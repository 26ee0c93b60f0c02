import { SessionBots } from "@parlour/bots/internal/seats";
import type { Seat, Session } from "@parlour/core";
import { Quit } from "../failures/failures.ts";
import type { Seating } from "../flags/seating.ts";
import { breathe, withSystemInterrupt } from "../terminal/interrupt.ts";
import { Narrator } from "./narrator.ts";
import { FrameRate } from "./frame-rate.ts";
import { People } from "./people.ts";
import { InputEnded, isQuit, type Console } from "../terminal/questions.ts";

/** Long enough to see that something has happened. */
const BEAT = 500;

export interface LoopSettings extends Seating {
  readonly console: Console;
  /** Tell nothing: only the result is wanted. */
  readonly isQuiet: boolean;
  /** Bounds a game without people. */
  readonly maxMoves: number;
  /** Called after every change to the game, before it is shown. */
  readonly onChange?: () => void;
}

/** Plays one game through: asks the people, lets the bots move, and shows each move. */
export class GameLoop {
  readonly #session: Session;
  readonly #settings: LoopSettings;
  readonly #narrator: Narrator;
  readonly #bots: SessionBots;
  readonly #people: People | null;
  readonly #lastChoices = new Map<Seat, string>();
  /** Set while the game plays itself. */
  #pace: FrameRate | null;
  #botDecisions = 0;

  constructor(session: Session, settings: LoopSettings) {
    this.#session = session;
    this.#settings = settings;
    this.#narrator = new Narrator(session, settings.console.output);
    this.#bots = new SessionBots(session, settings.strategies, { breathe });
    this.#people = settings.strategies.includes(null)
      ? new People(session, this.#narrator, settings.console)
      : null;
    this.#pace = this.#people ? null : new FrameRate("slow");
  }

  async play(): Promise<void> {
    const { console, isQuiet, onChange } = this.#settings;
    const session = this.#session;
    if (!isQuiet)
      console.output.print(session.moveCount > 0 ? this.#narrator.resumption() : this.#narrator.opening());
    try {
      while (!session.outcome && !this.#isCutOff) {
        const { moveCount } = session;
        await this.#move();
        onChange?.();
        if (!isQuiet && session.moveCount > moveCount) await this.#show();
        if (session.moveCount < moveCount) console.output.print(this.#narrator.takingBack());
        await console.output.breathe();
      }
    } catch (error) {
      if (!(error instanceof InputEnded)) throw error;
      throw new InputEnded(`Standard input ended in mid-game, at move ${this.#session.moveCount + 1}.`);
    }
    if (!isQuiet) console.output.print(this.#narrator.ending());
  }

  get #isCutOff(): boolean {
    return !this.#people && this.#bots.isToMove && this.#botDecisions >= this.#settings.maxMoves;
  }

  async #move(): Promise<void> {
    const session = this.#session;
    const { toMove, moves } = session;
    if (this.#bots.isToMove) {
      await this.#letBotMove();
    } else if (toMove !== null) {
      await this.#letPersonMove(toMove);
    } else {
      const [move = ""] = moves;
      const wish = this.#pace ? "go" : await this.#people?.allowTableMove(move);
      if (wish === "all") this.#pace = new FrameRate("fast");
      if (wish !== "undone") session.play(move);
    }
  }

  async #letBotMove(): Promise<void> {
    const { console, hasOwnBots } = this.#settings;
    if (!this.#pace && console.output.isTerminal) await console.input.pause(BEAT);
    if (hasOwnBots) console.output.flush();
    const decide = (): ReturnType<SessionBots["decide"]> => this.#bots.decide();
    const decision = await (hasOwnBots
      ? console.input.released(() => withSystemInterrupt(decide))
      : decide());
    this.#botDecisions++;
    if (decision !== null) this.#bots.play(decision);
  }

  /** While the rest is played out, a person's last choice stands for the later ones. */
  async #letPersonMove(seat: Seat): Promise<void> {
    const session = this.#session;
    const lastChoice = this.#lastChoices.get(seat);
    if (this.#pace && lastChoice !== undefined && session.moves.includes(lastChoice)) {
      session.play(lastChoice);
      return;
    }
    if (this.#pace) this.#settings.console.output.say("This choice will stand while the rest is played out.");
    const move = await this.#people?.makeMove(seat);
    if (move) this.#lastChoices.set(seat, move);
    else this.#pace = null;
  }

  async #show(): Promise<void> {
    const { output } = this.#settings.console;
    if (!this.#pace || !output.isTerminal) {
      output.print(this.#narrator.latest());
    } else if (this.#narrator.screen.isLong) {
      await this.#showFrame(this.#pace);
    } else {
      output.print(this.#narrator.latest());
      await this.#linger(BEAT);
    }
  }

  async #showFrame(pace: FrameRate): Promise<void> {
    const { output } = this.#settings.console;
    const delay = pace.next();
    if (delay !== null) {
      output.redraw(this.#narrator.frame());
      await this.#linger(delay);
    }
    // A frame is cut to the window's height, so the one that stays is printed whole.
    if (this.#session.outcome || this.#isCutOff || !this.#pace) {
      output.redraw([]);
      output.print(this.#narrator.latest());
    }
  }

  /** A key hands the game back to its people, or hurries it on if there are none. */
  async #linger(milliseconds: number): Promise<void> {
    const { input } = this.#settings.console;
    if (this.#session.outcome) return;
    await input.pause(milliseconds);
    const key = input.takeKey();
    if (key === undefined) return;
    if (isQuit(key)) throw new Quit();
    this.#pace = this.#people ? null : new FrameRate("fast");
  }
}
