// Asks the people at the terminal what they want, and sends it to the table.

import type { Seat } from "@parlour/core";
import { isInRange } from "@parlour/core/internal/engine";
import { answerIn, answerOrInitialIn, keyFor, spellingsOf, wordFor } from "../prompts/answers.ts";
import type { LineKeys, Shortcuts } from "../prompts/input.ts";
import { terminalPhrases } from "../prompts/phrases.ts";
import { ask, askForKey, COMMON_KEYS, explaining, InputEnded, WrongAnswer } from "../prompts/questions.ts";
import { spoken } from "../reader/language.ts";
import type { FollowUp, Question } from "../screens/screen.ts";
import { printable } from "../terminal/text.ts";
import { promptPhrases } from "./phrases.ts";
import { insist, obey, requestsAt, suggestionFor } from "./requests.ts";
import type { Sitting } from "./sitting.ts";

const MOST_MOVES_OFFERED = 9;

/** `changed` is an undo, which has reopened the game. */
export type PlayAgain = "yes" | "no" | "changed";

/** Asks for whatever the table waits for, and sends it. `ifInputEnds` is what to say then. */
export async function prompt(sitting: Sitting, ifInputEnds: string): Promise<void> {
  const { curtain, toMove } = sitting.state;
  try {
    if (curtain !== null) await askToLiftCurtain(sitting);
    else if (toMove === null) await explaining(sitting.console, () => askToGoOn(sitting));
    else await askForMove(sitting, toMove);
  } catch (error) {
    throw error instanceof InputEnded ? new InputEnded(ifInputEnds) : error;
  }
}

export function askToPlayAgain(sitting: Sitting): Promise<PlayAgain> {
  const [say, yes, no] = [spoken(promptPhrases), keyFor("yes"), keyFor("no")];
  const question = { text: say.playAgain(yes, no), keys: { shortcuts: { [yes]: "yes", [no]: "no" } } };
  return askAtTable(sitting, question, (answer) => {
    const yesOrNo = answerOrInitialIn(answer, ["yes", "no"]);
    if (yesOrNo) return yesOrNo;
    throw new WrongAnswer(say.notYesOrNo(answer, yes, no) + suggestionFor(answer));
  });
}

/** Between games nothing is left undone, so the end of the input is a no. */
export function noIfInputEnded(error: unknown): "no" {
  if (error instanceof InputEnded) return "no";
  throw error;
}

/** Waits until the next person has the screen. A pipe has only one reader, so it waits for nobody. */
async function askToLiftCurtain(sitting: Sitting): Promise<void> {
  const { narrator, console } = sitting;
  const { bold, cyan, dim } = console.output.colours;
  console.output.print(["", bold(printable(narrator.standing))]);
  if (console.input.hasKeys) {
    // What the last person typed ahead must not lift it.
    while (console.input.takeKey() !== undefined);
    const text = `${cyan(spoken(promptPhrases).curtain)} ${dim(spoken(terminalPhrases).quitKey)}`;
    for (;;) {
      const { answer } = await askForKey(console, text, spellingsOf(["save"]));
      if (answer === "return" || answer === "enter") break;
      // A hint or an undo waits for the person whose turn it is.
      await explaining(console, () => obey(sitting, answer, ["save", "help"]));
    }
    console.output.clear();
  }
  await sitting.send({ type: "lift-curtain" });
}

/** For a move such as `flip`, which needs only a go-ahead. */
async function askToGoOn(sitting: Sitting): Promise<void> {
  const { state, narrator, console } = sitting;
  const { cyan, dim } = console.output.colours;
  const [move = ""] = state.moves;
  const name = narrator.nameOfMove(move);
  const [say, { key, helpKey, quitKey }] = [spoken(promptPhrases), spoken(terminalPhrases)];
  // A decision that can't be taken back, such as a bet, is never made for anyone.
  const hasUndo = "undo" in state.can;
  const offer = key(keyFor("all"), hasUndo ? say.playOut : say.always(name));
  const text = console.input.hasKeys
    ? `${cyan(say.pressKey(name))} ${dim([offer, helpKey, quitKey].join(" · "))}`
    : say.pressKeyAndEnter(name, [offer, ...(hasUndo ? [wordFor("undo")] : []), wordFor("help"), quitKey]);
  // Until there is something to redo, r is the natural key for a roll.
  const words = requestsAt(sitting).filter(
    (word) => word !== "redo" || ["undo", "redo"].includes(state.change),
  );

  const { answer, isWord } = await askForKey(console, text, spellingsOf(words), { [keyFor("all")]: "all" });
  if (await obey(sitting, answer)) return;
  // A letter that began a word is not the key for all.
  const isAll = isWord ? answerIn(answer) === "all" : answerOrInitialIn(answer, ["all"]);
  if (isAll) await insist(sitting, { type: "play-out", playOut: hasUndo ? "to-end" : "to-decisions" });
  else if (answer !== "" || !isWord)
    await insist(sitting, { type: "move", move: isWord ? narrator.moveNamed(answer) : move });
}

function askForMove(sitting: Sitting, seat: Seat): Promise<"changed"> {
  if (sitting.state.playOut === "to-end") sitting.console.output.say(spoken(promptPhrases).choiceStands);
  return askAtTable(sitting, questionFor(sitting, seat), (answer) => {
    if (answer === "") throw new WrongAnswer(spoken(promptPhrases).noAnswer(wordFor("help")));
    return makeMove(sitting, answer, answer);
  });
}

/** Asks for the rest of a move. In a terminal, an empty answer or Escape goes back. */
function askForRest(sitting: Sitting, { text, keys, moveFor }: FollowUp): Promise<"changed" | "back"> {
  const { state, narrator, console } = sitting;
  const rewrite: LineKeys["rewrite"] = (key, line) => (key === "escape" ? "\r" : keys?.rewrite?.(key, line));
  return askAtTable<"changed" | "back">(sitting, { text, keys: { ...keys, rewrite } }, (answer) => {
    if (answer === "" && console.input.hasKeys) return "back";
    // A whole move overrides its start: that is how to change one's mind, and what a shifted arrow gives.
    const isWhole = [...state.moves, "resign"].includes(narrator.moveNamed(answer));
    return makeMove(sitting, answer, isWhole ? answer : moveFor(answer));
  });
}

/** Plays `move`, unless the answer is only the start of one. Gives nothing if the person then goes back. */
async function makeMove(sitting: Sitting, answer: string, move: string): Promise<"changed" | undefined> {
  const { narrator } = sitting;
  const followUp = narrator.screen.followUp?.(narrator.moveNamed(answer).toLowerCase(), narrator.canvas);
  if (!followUp) await insist(sitting, { type: "move", move: narrator.moveNamed(move) });
  else if ((await askForRest(sitting, followUp)) === "back") return undefined;
  return "changed";
}

function questionFor({ state, narrator }: Sitting, seat: Seat): Question {
  const { canvas } = narrator;
  const own = narrator.screen.question?.(canvas, seat);
  if (own) return own;
  const say = spoken(promptPhrases);
  // A range stands in for the few amounts that are listed.
  const range = state.amount && state.amount.min < state.amount.max ? state.amount : null;
  const choices = [
    ...state.moves.filter((move) => !range || !isInRange(move, range)).map(narrator.nameOfMove),
    ...(range ? [say.amounts(narrator.nameOfMove(range.move), range.min, range.max)] : []),
  ];
  const offer = choices.length <= MOST_MOVES_OFFERED ? say.offer(choices) : "";
  const asked = narrator.words.question?.(state.view, canvas.nameOf(seat));
  return { text: printable(asked ? asked + offer : say.yourMove(canvas.nameOf(seat), offer)) };
}

/** Asks until `take` gives something for an answer, or until a request has changed the game. */
function askAtTable<Taken extends string>(
  sitting: Sitting,
  { text, keys }: Question,
  take: (answer: string) => Taken | Promise<Taken | undefined>,
): Promise<Taken | "changed"> {
  const { state, narrator, console } = sitting;
  const read = async (answer: string): Promise<Taken | "changed" | undefined> => {
    if (!(await obey(sitting, answer))) return take(answer);
    return sitting.state.at === state.at ? undefined : "changed";
  };
  // A key that begins a request is kept for typing it, and so is a common key that begins a move.
  const shortcuts = { ...beginningNone(narrator.spellingsOfMoves, COMMON_KEYS), ...keys?.shortcuts };
  return ask(console, text, read, {
    ...keys,
    shortcuts: beginningNone(requestsAt(sitting).map(wordFor), shortcuts),
  });
}

/** The shortcuts whose keys begin none of the `words`. */
function beginningNone(words: readonly string[], shortcuts: Shortcuts): Shortcuts {
  const initials = words.map((word) => word.charAt(0).toLowerCase());
  return Object.fromEntries(Object.entries(shortcuts).filter(([key]) => !initials.includes(key)));
}
