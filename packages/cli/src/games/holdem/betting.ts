import type { Holdem, HoldemView, Seat } from "@parlour/core";
import {
  packed,
  terminalPhrases,
  widthOf,
  type Canvas,
  type FollowUp,
  type Question,
} from "../../authoring.ts";
import { phrases } from "./phrases.ts";
import { RaiseSizer } from "./raise-sizer.ts";

const WORDS = ["fold", "check", "call", "bet", "raise"] as const;

/** Offers only what is legal, each with its key. */
export function askForBet({ view, nameOf, width, language }: Canvas<Holdem>, seat: Seat): Question {
  const [say, { key, helpKey }] = [phrases.in(language), terminalPhrases.in(language)];
  const { toCall, raise, stacks } = view;
  const call = `${say.call} ${say.amount(toCall)}${toCall === stacks[seat] ? `, ${say.allIn}` : ""}`;
  const verb = verbOf(view);
  const offers = [
    ...(toCall > 0 ? [key(say.foldKey, say.fold), key(say.callKey, call)] : [key(say.checkKey, say.check)]),
    ...(raise ? [key(say.raiseKey, say[verb])] : []),
  ];
  const room = width - widthOf(` > ${say.check} `);
  return {
    text: `${packed([say.toAct(nameOf(seat)), ...offers, helpKey], room, " · ").join("\n")} >`,
    keys: {
      shortcuts: {
        ...(raise && { b: [verb, "bet"], [say.raiseKey]: "r" }),
        // Nobody means to fold when checking is free, so that takes the whole word.
        ...(toCall > 0
          ? { [say.foldKey]: "fold", [say.callKey]: ["call", "check"] }
          : { x: "check", [say.checkKey]: ["check", "call"] }),
      },
      echo(answer) {
        const word = WORDS.find((each) => each === answer);
        return answer === "r" ? say.raiseKey : word && say[word];
      },
    },
  };
}

export function askForSize(
  answer: string,
  { view, words, width, language }: Canvas<Holdem>,
): FollowUp | undefined {
  if (!view.raise || !["r", "raise", "bet"].includes(answer)) return undefined;
  const say = phrases.in(language);
  const sizer = new RaiseSizer(view, view.raise, language);
  const lines = packed([...sizer.offers, say.back], width - 1, " · ");
  const isRaise = (text: string): boolean =>
    /^(raise|bet)(?![a-z])/.test(words.moveNamed?.(text.toLowerCase()) ?? text.toLowerCase());
  return {
    text: [...lines, verbOf(view) === "bet" ? say.askBet : say.askRaise].join("\n"),
    keys: { rewrite: (key, line) => sizer.rewrite(key, line) },
    // Someone who types "raise 20" has used its first letter to open this question.
    moveFor: (text) =>
      [text, say.raiseKey + text].find(isRaise) ??
      // Any other word goes to the game as it is, to be played or explained.
      (/^(?!to(?!\p{L}))\p{L}/iu.test(text) ? text : `raise ${text}`),
  };
}

function verbOf({ price }: HoldemView): "bet" | "raise" {
  return price === 0 ? "bet" : "raise";
}
