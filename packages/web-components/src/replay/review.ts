import { criticFor, mistakesIn, reviewPhrases, sentenceFor, type Mistake } from "@parlour/bots/internal";
import type { GameTypes, Language, Said, Seat } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { costliestFirst, recapsOf, type Playback } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit";
import type { GameElementClass } from "../element/bare-element-for.ts";
import { button } from "../frame/button.ts";
import { PageClock } from "../match/page-clock.ts";
import { replayPhrases } from "./phrases.ts";
import type { Showing } from "./projector.ts";

/** The marks on one game, or on one seat's part in it, which are found in the background. */
export class Review {
  readonly playback: Playback;
  readonly seat: Seat | null;
  readonly #mistakes: Mistake[] = [];
  #summary = replayPhrases.say("reviewing");
  #isWanted = true;

  constructor({ playback, element }: Showing, onChange: () => void) {
    this.playback = playback;
    this.seat = playback.seat;
    void this.#find(element.constructor as GameElementClass<GameTypes>, onChange)
      .catch((error: unknown) => replayPhrases.say("reviewFailed", messageOf(error)))
      .then((summary) => {
        this.#summary = summary;
        onChange();
      });
  }

  /** Ends the search when it next pauses to let the page draw. */
  stop(): void {
    this.#isWanted = false;
  }

  /** The mark on the move just shown, or else how many there are, and a way to the next. */
  render(windTo: (position: number) => void, language: Language): TemplateResult {
    const { game, position } = this.playback;
    const here = this.#mistakes.find(({ move }) => move === position);
    const next = this.#mistakes.find(({ move }) => move > position) ?? this.#mistakes[0];
    return html`<div part="review">
      ${button(replayPhrases.in(language).nextMark, "mark", next !== undefined, () => {
        windTo(next?.move ?? position);
      })}
      <p aria-live="polite" class=${here ? "marked" : ""}>
        ${here ? sentenceFor(game, here, language) : language.reword(this.#summary)}
      </p>
      <datalist id="marks">
        ${this.#mistakes.map(({ move }) => html`<option value=${move}></option>`)}
      </datalist>
      ${this.#renderRounds(windTo, language)}
    </div>`;
  }

  /** Each line leads to the round's first mark, or else to its start. */
  #renderRounds(windTo: (position: number) => void, language: Language): unknown {
    if (this.seat === null) return nothing;
    const recaps = recapsOf(this.playback.game, this.playback.rounds, this.seat, language);
    if (recaps.length === 0) return nothing;
    return html`<ol part="rounds" aria-label=${replayPhrases.in(language).rounds}>
      ${recaps.sort(costliestFirst).map(({ text, firstMove, lastMove }) => {
        const mark = this.#mistakes.find(({ move }) => move >= firstMove && move <= lastMove);
        return html`<li class=${mark ? "marked" : ""}>
          ${button(mark ? `${text} ${reviewPhrases.in(language).marked}` : text, "round", true, () => {
            windTo(mark?.move ?? firstMove);
          })}
        </li>`;
      })}
    </ol>`;
  }

  /** The element brings its own critic, because another script, with its own copy of the game, may have defined it. */
  async #find({ bots, critic: declared }: GameElementClass<GameTypes>, onChange: () => void): Promise<Said> {
    const { game, record } = this.playback;
    const critic = declared ?? criticFor(game, bots);
    if (!critic) return reviewPhrases.say("noCritic");
    const clock = new PageClock();
    const breathe = async (): Promise<void> => {
      await clock.breathe();
      if (!this.#isWanted) throw new Error("It was stopped.");
    };
    for await (const mistake of mistakesIn(game, record, critic, { seat: this.seat, breathe })) {
      this.#mistakes.push(mistake);
      onChange();
    }
    return reviewPhrases.say("marks", this.#mistakes.length);
  }
}
