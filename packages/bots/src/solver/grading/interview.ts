import { ParlourError, quoted, Random, seedOfGame } from "@parlour/core";
import { canonicalPick } from "@parlour/core/internal";
import { Foul } from "../../contract/foul.ts";
import { startFor } from "../../contract/game-start.ts";
import { chancesIn, isPolicy, replyOf } from "../../contract/policy.ts";
import { isPromised } from "../../contract/promised.ts";
import { chooserOf, whyItForfeits } from "../../contract/seated-bot.ts";
import type { Chooser, Policy, Strategy } from "../../contract/strategy.ts";
import { botMoveIn, turnFor } from "../../contract/turn.ts";
import type { Question } from "../building/questions.ts";
import type { Walker } from "../building/walker.ts";

/** How many tries a sample may take, on average, to make the same earlier moves. A program's tries are far slower. */
const MOST_TRIES = { module: 64, program: 8 };
const LONGEST_VIEW = 300;

/** One of the seat's earlier turns in a game, latest first. */
export interface Past {
  readonly question: Question;
  readonly move: string;
  readonly previous: Past | null;
}

export interface InterviewSettings {
  readonly samples: number;
  readonly seed: string;
  /** Told when the bot is asked something, and when it has answered. */
  readonly watch?: (isThinking: boolean) => void;
}

/** One answer, as a probability for each move. */
interface Answer {
  readonly chances: number[];
  readonly isPolicy: boolean;
}

/** Finds out how a bot plays, one decision at a time. */
export class Interview {
  /** Whether every policy so far is the bot's own, and not an estimate from samples. */
  isExact = true;
  /** Whether its answer may depend on its earlier turns. */
  readonly remembers: boolean;
  readonly #walker: Walker;
  readonly #bot: Strategy;
  readonly #settings: InterviewSettings;
  readonly #generators: Random;
  /** The answers that can't depend on earlier turns. */
  readonly #known = new Map<Question, number[]>();
  #turns = 0;
  /** Whether chance of the bot's own may have had a part in the answer in hand. */
  #usedChance = false;

  constructor(walker: Walker, bot: Strategy, settings: InterviewSettings) {
    this.#walker = walker;
    this.#bot = bot;
    this.#settings = settings;
    this.#generators = Random.seeded(settings.seed, "grade");
    this.remembers = bot.attend !== undefined || "create" in bot;
  }

  /** The probability of each move. `reach` is how likely the bot is to make the moves of `past`. */
  async policyAt(question: Question, past: Past | null, reach: number): Promise<number[]> {
    const known = this.#known.get(question);
    if (known) return known;
    const hasChoice = question.moves.length > 1 && this.#unaskedMove(question) === undefined;
    const policy = await (hasChoice
      ? this.#estimate(question, this.#earlierIn(past), reach)
      : this.askOnce(question, past));
    if (!this.remembers || !hasChoice) this.#known.set(question, policy);
    return policy;
  }

  /** For a decision that can't change the grade, unless the bot fails there. */
  async askOnce(question: Question, past: Past | null): Promise<number[]> {
    const unasked = this.#unaskedMove(question);
    if (unasked !== undefined) return chancesOf(unasked, question);
    return (await this.#sample(question, this.#earlierIn(past), false))?.chances ?? [];
  }

  /** The turns that the bot must be taken through, in order. */
  #earlierIn(past: Past | null): Past[] {
    const earlier: Past[] = [];
    for (let turn = this.remembers ? past : null; turn; turn = turn.previous)
      if (this.#unaskedMove(turn.question) === undefined) earlier.unshift(turn);
    return earlier;
  }

  /**
   * A bot's memory may hold its own random choices, so a sample counts only if the bot made the earlier moves itself.
   * Where that is too rare to wait for, it is taken through those turns whatever it answers.
   */
  async #estimate(question: Question, earlier: readonly Past[], reach: number): Promise<number[]> {
    const { samples } = this.#settings;
    const mostTries = this.#bot.attend ? MOST_TRIES.program : MOST_TRIES.module;
    let triesLeft = reach * mostTries >= 1 ? 2 * mostTries * samples : 0;
    const totals = question.moves.map(() => 0);
    this.#usedChance = false;
    for (let taken = 0; taken < samples;) {
      const answer = await this.#sample(question, earlier, triesLeft-- > 0);
      if (!answer) continue;
      if (answer.isPolicy && taken === 0 && !this.#hasUsedChance()) return answer.chances;
      answer.chances.forEach((chance, move) => (totals[move] = (totals[move] ?? 0) + chance));
      taken++;
    }
    // Answers that differ show chance from elsewhere, such as `Math.random`.
    if (this.#hasUsedChance() || !totals.includes(samples)) this.isExact = false;
    return totals.map((total) => total / samples);
  }

  /** The move that the game makes for every bot here, if it has one. */
  #unaskedMove({ offer }: Question): string | undefined {
    return botMoveIn(this.#walker.game, offer.moves);
  }

  /** A method, since TypeScript would take the field for unchanged after `#ask` has set it. */
  #hasUsedChance(): boolean {
    return this.#usedChance;
  }

  /** Takes a fresh bot through a game's earlier turns, and asks it. Null if it `mustFollow` their moves, and didn't. */
  async #sample(question: Question, earlier: readonly Past[], mustFollow: boolean): Promise<Answer | null> {
    const { game, options } = this.#walker;
    const seedOfSample = (): string => seedOfGame(this.#settings.seed, this.#turns + 1);
    const attendant =
      this.#bot.attend &&
      (await this.#bot.attend(startFor(game, { options, seed: seedOfSample() }, question.seat)));
    let chooser: Chooser | undefined = attendant;
    const seated = (): Chooser => (chooser ??= chooserOf(this.#bot));
    let last = question;
    try {
      let played: string | undefined;
      for (const { question: asked, move } of earlier) {
        const { chances, isPolicy } = await this.#ask(seated, (last = asked), played);
        const chance = chances[asked.moves.indexOf(move)] ?? 0;
        // A policy that came of the bot's chance counts as often as it would have led here.
        const needed = isPolicy && this.#hasUsedChance() ? this.#generators.fork(-this.#turns).float() : 0;
        if (mustFollow && chance <= needed) return null;
        played = move;
      }
      return await this.#ask(seated, (last = question), played);
    } finally {
      attendant?.leave({ outcome: null, view: JSON.parse(last.view) as object });
    }
  }

  async #ask(seated: () => Chooser, question: Question, played: string | undefined): Promise<Answer> {
    const { seat, view, offer } = question;
    const random = this.#generators.fork(++this.#turns);
    const untouched = random.toJSON().join();
    const turn = turnFor(
      this.#walker.game,
      { ...offer, view: () => JSON.parse(view) as object },
      seat,
      random,
    );
    this.#settings.watch?.(true);
    try {
      const given = replyOf(seated())(turn, played);
      const reply = isPromised(given) ? await given : given;
      // Nothing shows whether a program's move came of chance.
      this.#usedChance ||= random.toJSON().join() !== untouched || (!!this.#bot.attend && !isPolicy(reply));
      return { chances: chancesOf(reply, question), isPolicy: isPolicy(reply) };
    } catch (error) {
      const shown = view.length > LONGEST_VIEW ? `${view.slice(0, LONGEST_VIEW)}…` : view;
      const message = `${whyItForfeits(error).replace(/\.?$/, ".")} It was in seat ${seat + 1}, with the view ${shown}.`;
      throw new ParlourError("bad-bot", message, { cause: error });
    } finally {
      this.#settings.watch?.(false);
    }
  }
}

/** A reply as a probability for each of a question's moves. Throws a `Foul` for one that would forfeit a game. */
function chancesOf(reply: string | Policy, { offer, moves }: Question): number[] {
  const indexes = new Map(moves.map((move, index) => [move, index]));
  const indexOf = (move: string): number => indexes.get(canonicalPick(move, offer.pick) ?? move) ?? -1;
  if (!isPolicy(reply) && indexOf(reply) < 0)
    throw new Foul(`It answered ${quoted(reply)}, which is not a legal move.`);
  const chances = moves.map(() => 0);
  for (const [move, chance] of chancesIn(
    isPolicy(reply) ? reply : { [reply]: 1 },
    (move) => indexOf(move) >= 0,
  ))
    chances[indexOf(move)] = (chances[indexOf(move)] ?? 0) + chance;
  return chances;
}
