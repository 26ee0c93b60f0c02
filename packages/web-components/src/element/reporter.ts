import type { GameTypes, PlayedMove } from "@parlour/core";
import type { Narration, TableClient, TableState } from "@parlour/table/internal";
import type { LitElement } from "lit";
import { fire, type GameOverDetail } from "../dom/events.ts";
import { finishAnimations, Stage, wantsMotion } from "../dom/motion.ts";
import { Announcer, type Speech } from "../frame/announcer.ts";

export type Choreograph<T extends GameTypes> = (
  stage: Stage,
  move: PlayedMove<T>,
) => (() => void) | undefined;

/** Makes each new state known: to the page as events, to a screen reader in words, and to the eye as motion. */
export class Reporter<T extends GameTypes> {
  readonly #element: LitElement;
  readonly #announcer = new Announcer();
  #last: { readonly client: TableClient<T>; readonly state: TableState<T> } | undefined;
  /** What has yet to be drawn: a move, or a jump such as an undo. */
  #undrawn: PlayedMove<T> | "jump" | null = null;

  constructor(element: LitElement) {
    this.#element = element;
  }

  /** For the live region. */
  spoken(gameLang: string | undefined): unknown {
    return this.#announcer.render(gameLang);
  }

  /** Whether the last state was for one person's eyes. */
  get isPrivate(): boolean {
    return this.#last?.state.isPrivate ?? false;
  }

  /** `isDriven` says whether a script is playing on, at a table that makes no moves of its own. */
  follow(client: TableClient<T>, words: Narration<T>, isDriven?: boolean): void {
    const { state } = client;
    const before = this.#last?.client === client ? this.#last.state : undefined;
    this.#last = { client, state };
    this.#element.requestUpdate();

    const hasChanged = before?.at !== state.at;
    const played = before && hasChanged && state.change === "move" ? words.lastMove : null;
    if (hasChanged || before.curtain !== state.curtain) {
      // Motion would carry one person's pieces over to the next.
      this.#undrawn = played && !before?.isPrivate ? played : "jump";
      const goesOn = isDriven ?? (state.goesOn && state.playOut !== "off");
      const speech = words.isStandingGamesOwn
        ? { ofGame: [...words.tell(), words.standing], ofTable: [] }
        : { ofGame: words.tell(), ofTable: [words.standing] };
      this.#say(speech, this.#undrawn !== "jump" && goesOn && !state.outcome);
    } else if (words.hint) {
      this.#say({ ofGame: [], ofTable: [words.hint] }, false);
    }
    if (!before || !hasChanged) return;

    // Taken first, because a listener for the move may begin another game.
    const ending = state.outcome &&
      state.change !== "start" && {
        outcome: state.outcome,
        record: client.record as GameOverDetail["record"],
      };
    if (played)
      fire(this.#element, "game-move", { move: played.move, seat: played.seat, sentences: played.sentences });
    if (ending) fire(this.#element, "game-over", ending);
  }

  /** Call just before drawing, and what it returns just after. */
  stage(root: ShadowRoot, tempo: number, choreograph: Choreograph<T> | undefined): (() => void) | undefined {
    const undrawn = this.#undrawn;
    if (!undrawn) return undefined;
    this.#undrawn = null;
    finishAnimations(root);
    // Once the update is over, so that a listener may set properties.
    queueMicrotask(() => {
      fire(this.#element, "game-change", null);
    });
    if (undrawn === "jump" || !wantsMotion(tempo)) return undefined;
    const stage = new Stage(root, tempo);
    const animate = choreograph?.(stage, undrawn);
    return () => {
      animate?.();
      stage.revealLast("[part=status], [part=scores]");
    };
  }

  /** Nothing is said as the page loads. */
  #say(speech: Speech, inPassing: boolean): void {
    if (this.#element.hasUpdated) this.#announcer.say(speech, inPassing);
  }
}
