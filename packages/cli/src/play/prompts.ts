// Asks the people at the terminal what they want, and sends it to the table.

import type { Seat } from "@parlour/core";
import { isInRange, moveInUnits } from "@parlour/core/internal";
import {
  answerIn,
  answerOrInitialIn,
  COMMON_KEYS,
  keyFor,
  spellingsOf,
  wordFor,
} from "../prompts/answers.ts";
import type { LineKeys, Shortcuts } from "../prompts/input.ts";
import { terminalPhrases } from "../prompts/phrases.ts";
import {
  allowTimeToLook,
  askForKey,
  askForLine,
  InputEnded,
  untilRight,
  WrongAnswer,
} from "../prompts/questions.ts";
import { spoken } from "../reader/language.ts";
import type { FollowUp, Question } from "../screens/screen.ts";
import { printable } from "../terminal/text.ts";
import { promptPhrases } from "./phrases.ts";
import { insist, obey, requestsAt, suggestionFor } from "./requests.ts";
import type { Sitting } from "./sitting.ts";
import { readTypedMove } from "./typed-move.ts";

const MOST_MOVES_OFFERED = 9;

/** Asks for whatever the table waits for, and sends it. `ifInputEnds` is what to say then. */
export async function prompt(sitting: Sitting, ifInputEnds: string): Promise<void> {
  const { curtain, toMove } = sitting.state;
  try {
    if (curtain !== null) await untilRight(sitting, () => askToLiftCurtain(sitting));
    else if (toMove === null) await untilRight(sitting, () => askToGoOn(sitting));
    else await askForMove(sitting, toMove);
  } catch (error) {
    throw error instanceof InputEnded ? new InputEnded(ifInputEnds) : error;
  }
}

/** Gives nothing if an undo has reopened the game. */
export function askToPlayAgain(sitting: Sitting): Promise<"yes" | "no" | undefined> {
  const [say, yes, no] = [spoken(promptPhrases), keyFor("yes"), keyFor("no")];
  const question = { text: say.playAgain(yes, no), keys: { shortcuts: { [yes]: "yes", [no]: "no" } } };
  return askAtTable(sitting, question, (answer) => {
    const yesOrNo = answerOrInitialIn(answer, ["yes", "no"]);
    if (yesOrNo) return yesOrNo;
    throw new WrongAnswer(say.notYesOrNo(answer, yes, no) + suggestionFor(answer));
  }).catch((error: unknown) => {
    // Between games nothing is left undone, so the end of the input is a no.
    if (error instanceof InputEnded) return "no";
    throw error;
  });
}

/** Waits until the next person has the screen. A pipe has only one reader, so it waits for nobody. */
async function askToLiftCurtain(sitting: Sitting): Promise<void> {
  const { narrator, input, output } = sitting;
  const { bold, cyan, dim } = output.colours;
  output.print(["", bold(printable(narrator.standing))]);
  if (input.hasKeys) {
    // What the last person typed ahead must not lift it.
    while (input.takeKey() !== undefined);
    const text = `${cyan(spoken(promptPhrases).curtain)} ${dim(spoken(terminalPhrases).quitKey)}`;
    for (;;) {
      const { answer } = await askForKey(sitting, text, spellingsOf(["save"]));
      if (answer === "enter") break;
      // A hint or an undo waits for the person whose turn it is.
      await obey(sitting, answer, ["save", "help"]);
    }
    output.clear();
  }
  await sitting.send({ type: "lift-curtain" });
}

/** For a move such as `flip`, which needs only a go-ahead. */
async function askToGoOn(sitting: Sitting): Promise<void> {
  const { state, narrator, input, output } = sitting;
  const { cyan, dim } = output.colours;
  const [move = ""] = state.moves;
  const name = narrator.nameOfMove(move);
  const [say, { key, helpKey, quitKey }] = [spoken(promptPhrases), spoken(terminalPhrases)];
  // A decision that can't be taken back, such as a bet, is never made for anyone.
  const hasUndo = "undo" in state.can;
  const offer = key(keyFor("all"), hasUndo ? say.playOut : say.always(name));
  const text = input.hasKeys
    ? `${cyan(say.pressKey(name))} ${dim([offer, helpKey, quitKey].join(" · "))}`
    : say.pressKeyAndEnter(name, [offer, ...(hasUndo ? [wordFor("undo")] : []), wordFor("help"), quitKey]);
  // Until there is something to redo, r is the natural key for a roll.
  const words = requestsAt(sitting).filter(
    (word) => word !== "redo" || ["undo", "redo"].includes(state.change),
  );

  const { answer, isWord } = await askForKey(sitting, text, spellingsOf(words), { [keyFor("all")]: "all" });
  if (await obey(sitting, answer)) return;
  // A letter that began a word is not the key for all.
  const isAll = isWord ? answerIn(answer) === "all" : answerOrInitialIn(answer, ["all"]);
  if (isAll) await insist(sitting, { type: "play-out", playOut: hasUndo ? "to-end" : "to-decisions" });
  else if (answer !== "" || !isWord)
    await insist(sitting, { type: "move", move: isWord ? narrator.moveNamed(answer) : move });
}

async function askForMove(sitting: Sitting, seat: Seat): Promise<void> {
  const { playOut, lastMove } = sitting.state;
  if (playOut === "to-end") sitting.output.say(spoken(promptPhrases).choiceStands);
  if (sitting.mayBeBetting && lastMove && lastMove.seat !== seat) await allowTimeToLook(sitting);
  await askAtTable(sitting, questionFor(sitting, seat), (answer) => {
    if (answer === "") throw new WrongAnswer(spoken(promptPhrases).noAnswer(wordFor("help")));
    return makeMove(sitting, answer, answer, sitting.input.hasKeys);
  });
}

/** Plays `move`, unless the answer is only the start of one. Gives nothing if the rest never comes. */
async function makeMove(
  sitting: Sitting,
  answer: string,
  move: string,
  isInUnits: boolean,
): Promise<"moved" | undefined> {
  const { narrator } = sitting;
  const followUp = narrator.screen.followUp?.(narrator.moveNamed(answer).toLowerCase(), narrator.canvas);
  if (followUp) return (await askForRest(sitting, followUp)) === "moved" ? "moved" : undefined;
  await insist(sitting, {
    type: "move",
    move: isInUnits ? readTypedMove(sitting, move) : narrator.moveNamed(move),
  });
  return "moved";
}

/** In a terminal, an empty answer or Escape goes back one question. */
function askForRest(sitting: Sitting, followUp: FollowUp): Promise<"moved" | "back" | undefined> {
  const { text, keys, moveFor } = followUp;
  const { state, narrator, input } = sitting;
  const rewrite: LineKeys["rewrite"] = (key, line) => (key === "escape" ? "\r" : keys?.rewrite?.(key, line));
  return askAtTable(sitting, { text, keys: { ...keys, rewrite } }, async (answer) => {
    if (answer === "" && input.hasKeys) return "back";
    // A whole move overrides its start: that is how to change one's mind, and what a shifted arrow gives.
    const isWhole = [...state.moves, "resign"].includes(narrator.moveNamed(answer));
    // Only a screen asks a second question, and it shows amounts in the table's units.
    return makeMove(sitting, answer, isWhole ? answer : moveFor(answer), true);
  });
}

function questionFor(sitting: Sitting, seat: Seat): Question {
  const { state, narrator, input } = sitting;
  const { canvas } = narrator;
  const own = narrator.screen.question?.(canvas, seat);
  if (own) return own;
  const say = spoken(promptPhrases);
  // A range stands in for the few amounts that are listed.
  const range = state.amount && state.amount.min < state.amount.max ? state.amount : null;
  const decimals = input.hasKeys ? sitting.decimals : 0;
  const unit = 10 ** decimals;
  const choices = [
    ...state.moves
      .filter((move) => !range || !isInRange(move, range))
      .map((move) => narrator.nameOfMove(moveInUnits(move, state.amount, narrator.language, decimals))),
    ...(range ? [say.amounts(narrator.nameOfMove(range.move), range.min / unit, range.max / unit)] : []),
  ];
  const offer = choices.length <= MOST_MOVES_OFFERED ? say.offer(choices) : "";
  const asked = narrator.words.question?.(state.view, canvas.nameOf(seat));
  return { text: printable(asked ? asked + offer : say.yourMove(canvas.nameOf(seat), offer)) };
}

/** Asks until `take` gives something for an answer. Gives nothing if a request changes the game first. */
function askAtTable<Taken>(
  sitting: Sitting,
  { text, keys }: Question,
  take: (answer: string) => Taken | Promise<Taken | undefined>,
): Promise<Taken | undefined> {
  const { state, narrator } = sitting;
  // A key that begins a request is kept for typing it, and so is a common key that begins a move.
  const wanted = { ...beginningNone(narrator.spellingsOfMoves, COMMON_KEYS), ...keys?.shortcuts };
  const shortcuts = beginningNone(requestsAt(sitting).map(wordFor), wanted);
  return untilRight(sitting, async () => {
    while (sitting.state.at === state.at) {
      const answer = await askForLine(sitting, text, { ...keys, shortcuts });
      const taken = (await obey(sitting, answer)) ? undefined : await take(answer);
      if (taken !== undefined) return taken;
    }
    return undefined;
  });
}

/** The shortcuts whose keys begin none of the `words`. */
function beginningNone(words: readonly string[], shortcuts: Shortcuts): Shortcuts {
  const initials = words.map((word) => word.charAt(0).toLowerCase());
  return Object.fromEntries(Object.entries(shortcuts).filter(([key]) => !initials.includes(key)));
}
