import { moveWording, ParlourError, type Game, type Language } from "@parlour/core";
import { readLayout } from "@parlour/core/internal";
import type { TableState } from "../protocol/state.ts";
import { Narration } from "../words/narration.ts";
import type { StateText } from "./messages.ts";

/** Words one seat's state for a page that hasn't got the game's code. It reads only that state, so it adds no secret. */
export function textOf(game: Game, state: TableState, language: Language): StateText {
  const narration = new Narration(game, state, language);
  const { words } = narration;
  const { moves, amount, pick, forfeit, options } = state;
  const named = [...moves, ...(amount ? [amount.move] : []), ...(pick ? [pick.move, ...pick.from] : [])];
  return {
    lang: words.tell === game.words.tell ? "en" : language.tag,
    ...boardOf(narration),
    teams: game.rules.teams?.(options) ?? null,
    moveNames: named.map((move) => [move, moveWording(words, move)]),
    news: narration.tell(),
    verdictOrQuestion: forfeit ? null : (narration.verdict ?? narration.question ?? null),
    standing: narration.standing,
    rules: narration.rules,
  };
}

/** What is wrong with a layout is shown in its place, and the game goes on with buttons. */
function boardOf({ words, state, language, nameOf }: Narration): Pick<StateText, "layout" | "picture"> {
  const { view, seat, seats } = state;
  const picture = words.picture?.(view, nameOf) ?? [];
  if (!words.layout) return { layout: null, picture };
  try {
    return { layout: readLayout(words.layout(view, { seat, language, nameOf }), seats.length), picture };
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    return { layout: null, picture: [error.message] };
  }
}
