import { botsFor } from "@parlour/bots";
import { botNamed, chooserOf, turnFor } from "@parlour/bots/internal";
import { Random } from "@parlour/core";
import { findGame } from "../runners/find-game.ts";
import { answerCalls } from "../runners/threads/answer-calls.ts";
import type { HouseService } from "./house-bots.ts";
import { breathe } from "../terminal/interrupt.ts";

// It remembers nothing between turns, so any thread of any server makes the same choice.
answerCalls<HouseService>({
  async choose({ bot, seat, view, moves, amount = null, ...question }) {
    const game = await findGame(question.game);
    // Its constructor is private, and takes the words that toJSON() gives.
    const random = Reflect.construct(Random, question.random) as Random;
    const turn = turnFor(game, { moves, amount, view: () => view }, seat, random, breathe);
    return chooserOf(botNamed(botsFor(game), bot)).choose(turn);
  },
});
