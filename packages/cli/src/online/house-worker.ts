import { botNamed, chooserOf } from "@parlour/bots/internal";
import { findGame } from "../runners/find-game.ts";
import { botsOf } from "../runners/game-parts.ts";
import { answerCalls } from "../runners/threads/answer-calls.ts";
import { chooseFromData } from "../runners/turn-data.ts";
import type { HouseService } from "./house-bots.ts";

// It remembers nothing between turns, so any thread of any server makes the same choice.
answerCalls<HouseService>({
  async choose({ game: specifier, bot, turn }) {
    // For a game of one's own this loads its module, and so its bots.
    const game = await findGame(specifier);
    return chooseFromData(game, chooserOf(botNamed(botsOf(game), bot)), turn);
  },
});
