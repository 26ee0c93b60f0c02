// Asks the people at the terminal what they want, and sends it to the table.

import type { Picking, Seat } from "@parlour/core";
import { isInRange, moveInUnits, pickedIn } from "@parlour/core/internal";
import {
  answerIn,
  answerOrInitialIn,
  COMMON_KEYS,
  keyFor,
  spellingsOf,
  wordFor,
} from "../terminal/input/answers.ts";
import type { LineKeys } from "../terminal/input/input.ts";
import { terminalPhrases } from "../terminal/input/phrases.ts";
import {
  allowTimeToLook,
  askForKey,
  askForLine,
  InputEnded,
  askUntilValid,
  withoutInitialsOf,
  WrongAnswer,
} from "../terminal/input/questions.ts";
import { localised } from "../terminal/language.ts";
import type { FollowUp, Question } from "../terminal/screens/screen.ts";
import { printable } from "../terminal/text.ts";
import { promptPhrases } from "./phrases.ts";
import { sendOrThrow, handleRequest, requestsAt, suggestionFor } from "./requests.ts";
import type { Frontend } from "./frontend.ts";
import { readTypedMove, withPickWord } from "./typed-move.ts";

const MOST_MOVES_OFFERED = 9;

/** Asks for whatever the table waits for, and sends it. `ifInputEnds` is what to say then. */
export async function prompt(frontend: Frontend, ifInputEnds: string): Promise<void> {
  const { curtain, toMove, seat } = frontend.state;
  try {
    if (curtain !== null) await askUntilValid(frontend, () => askToLiftCurtain(frontend));
    else if (toMove === null) await askUntilValid(frontend, () => askToGoOn(frontend));
    else await askForMove(frontend, seat ?? toMove);
  } catch (error) {
    throw error instanceof InputEnded ? new InputEnded(ifInputEnds) : error;
  }
}

/** Gives nothing if an undo has reopened the game. */
export function askToPlayAgain(frontend: Frontend): Promise<"yes" | "no" | undefined> {
  const [say, yes, no] = [localised(promptPhrases), keyFor("yes"), keyFor("no")];
  const question = { text: say.playAgain(yes, no), keys: { shortcuts: { [yes]: "yes", [no]: "no" } } };
  return askAtTable(frontend, question, (answer) => {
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
async function askToLiftCurtain(frontend: Frontend): Promise<void> {
  const { narrator, input, output } = frontend;
  const { bold, cyan, dim } = output.colours;
  output.print(["", bold(printable(narrator.standing))]);
  if (input.hasKeys) {
    // What the last person typed ahead must not lift it.
    while (input.takeKey() !== undefined);
    const text = `${cyan(localised(promptPhrases).curtain)} ${dim(localised(terminalPhrases).quitKey)}`;
    for (;;) {
      const { answer } = await askForKey(frontend, text, spellingsOf(["save"]));
      if (answer === "enter") break;
      // A hint or an undo waits for the person whose turn it is.
      await handleRequest(frontend, answer, ["save", "help"]);
    }
    output.clear();
  }
  await frontend.send({ type: "lift-curtain" });
}

/** For a move such as `flip`, which needs only a go-ahead. */
async function askToGoOn(frontend: Frontend): Promise<void> {
  const { state, narrator, input, output } = frontend;
  const { cyan, dim } = output.colours;
  const [move = ""] = state.moves;
  const name = narrator.nameOfMove(move);
  const [say, { key, helpKey, quitKey }] = [localised(promptPhrases), localised(terminalPhrases)];
  // A decision that can't be taken back, such as a bet, is never made for anyone.
  const hasUndo = "undo" in state.can;
  const offer = key(keyFor("all"), hasUndo ? say.playOut : say.always(name));
  const text = input.hasKeys
    ? `${cyan(say.pressKey(name))} ${dim([offer, helpKey, quitKey].join(" · "))}`
    : say.pressKeyAndEnter(name, [offer, ...(hasUndo ? [wordFor("undo")] : []), wordFor("help"), quitKey]);
  // Until there is something to redo, r is the natural key for a roll.
  const words = requestsAt(frontend).filter(
    (word) => word !== "redo" || ["undo", "redo"].includes(state.change),
  );

  // A key that begins both the move and "quit" or "all" begins a line, which settles which was meant.
  const rivals = (["quit", "all"] as const).filter((word) =>
    [move, name].some((typed) => typed.toLowerCase().startsWith(keyFor(word))),
  );
  const typedInFull = [...spellingsOf([...words, ...rivals]), ...(rivals.length > 0 ? [name] : [])];

  const { answer, isWord } = await askForKey(frontend, text, typedInFull, { [keyFor("all")]: "all" });
  if (await handleRequest(frontend, answer)) return;
  // A letter that began a word is not the shortcut that plays the game out.
  const isAll = isWord ? answerIn(answer) === "all" : answerOrInitialIn(answer, ["all"]);
  if (isAll) await sendOrThrow(frontend, { type: "play-out", playOut: hasUndo ? "to-end" : "to-decisions" });
  else if (answer !== "" || !isWord)
    await sendOrThrow(frontend, { type: "move", move: isWord ? narrator.moveNamed(answer) : move });
}

async function askForMove(frontend: Frontend, seat: Seat): Promise<void> {
  const { playOut, lastMove } = frontend.state;
  if (playOut === "to-end") frontend.output.say(localised(promptPhrases).choiceStands);
  if (frontend.mayBeBetting && lastMove && lastMove.seat !== seat)
    await allowTimeToLook(frontend, frontend.hasQuitKey);
  await askAtTable(frontend, questionFor(frontend, seat), (answer) => {
    if (answer === "") throw new WrongAnswer(localised(promptPhrases).noAnswer(wordFor("help")));
    return makeMove(frontend, answer, withPickWord(frontend, answer), frontend.input.hasKeys);
  });
}

/** Plays `move`, unless the answer is only the start of one. Gives nothing if the rest never comes. */
async function makeMove(
  frontend: Frontend,
  answer: string,
  move: string,
  isInUnits: boolean,
): Promise<"moved" | undefined> {
  const { narrator } = frontend;
  const followUp = narrator.screen.followUp?.(narrator.moveNamed(answer).toLowerCase(), narrator.canvas);
  if (followUp) return (await askForRest(frontend, followUp)) === "moved" ? "moved" : undefined;
  await sendOrThrow(frontend, {
    type: "move",
    move: isInUnits ? readTypedMove(frontend, move) : narrator.moveNamed(move),
  });
  return "moved";
}

/** In a terminal, an empty answer or Escape goes back one question. */
function askForRest(frontend: Frontend, followUp: FollowUp): Promise<"moved" | "back" | undefined> {
  const { text, keys, moveFor } = followUp;
  const { state, narrator, input } = frontend;
  const rewrite: LineKeys["rewrite"] = (key, line) => (key === "escape" ? "\r" : keys?.rewrite?.(key, line));
  return askAtTable(frontend, { text, keys: { ...keys, rewrite } }, async (answer) => {
    if (answer === "" && input.hasKeys) return "back";
    // A whole move replaces the one that was begun, so a person can change their mind.
    const isWhole = [...state.moves, ...frontend.unlistedMoves].includes(narrator.moveNamed(answer));
    // Only a screen asks a second question, and it shows amounts in the table's units.
    return makeMove(frontend, answer, isWhole ? answer : moveFor(answer), true);
  });
}

function questionFor(frontend: Frontend, seat: Seat): Question {
  const { state, narrator, input } = frontend;
  const { canvas } = narrator;
  const own = narrator.screen.question?.(canvas, seat);
  if (own) return own;
  const say = localised(promptPhrases);
  // A range stands in for the few amounts that are listed.
  const range = state.amount && state.amount.min < state.amount.max ? state.amount : null;
  const decimals = input.hasKeys ? narrator.decimals : 0;
  const unit = 10 ** decimals;
  const { pick } = state;
  const choices = [
    ...state.moves
      .filter((move) => !(range && isInRange(move, range)) && !(pick && pickedIn(move, pick)))
      .map((move) => narrator.nameOfMove(moveInUnits(move, state.amount, narrator.language, decimals))),
    ...(range ? [say.amounts(narrator.nameOfMove(range.move), range.min / unit, range.max / unit)] : []),
    ...(pick ? [offerToPick(frontend, pick)] : []),
  ];
  const offer = choices.length <= MOST_MOVES_OFFERED ? say.offer(choices) : "";
  const asked = narrator.words.question?.(state.view, canvas.nameOf(seat));
  return { text: printable(asked ? asked + offer : say.yourMove(canvas.nameOf(seat), offer)) };
}

/** A layout shows the things on offer, so only a game without one has them listed. */
function offerToPick({ state, narrator }: Frontend, pick: Picking): string {
  const say = localised(promptPhrases);
  const example = narrator.nameOfMove(state.moves.find((move) => pickedIn(move, pick)) ?? pick.move);
  return narrator.words.layout
    ? say.picks(pick.count, example)
    : say.picksFrom(pick.count, pick.from, example);
}

/** Asks until `take` gives something for an answer. Gives nothing if a request changes the game first. */
function askAtTable<Taken>(
  frontend: Frontend,
  { text, keys }: Question,
  take: (answer: string) => Taken | Promise<Taken | undefined>,
): Promise<Taken | undefined> {
  const { state, narrator } = frontend;
  // A key is no shortcut if a request begins with it, as "hint" does with h. Nor is q or ? if a move begins with it.
  const wanted = { ...withoutInitialsOf(narrator.likelyMoves, COMMON_KEYS), ...keys?.shortcuts };
  const shortcuts = withoutInitialsOf(requestsAt(frontend).map(wordFor), wanted);
  return askUntilValid(frontend, async () => {
    while (frontend.state.at === state.at) {
      const answer = await askForLine(frontend, text, { ...keys, shortcuts }, (typed) =>
        narrator.isOffered(typed),
      );
      const taken = (await handleRequest(frontend, answer)) ? undefined : await take(answer);
      if (taken !== undefined) return taken;
    }
    return undefined;
  });
}
