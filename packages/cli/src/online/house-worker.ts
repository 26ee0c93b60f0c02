import type { Chooser } from "@parlour/bots";
import { botNamed, chooserOf } from "@parlour/bots/internal";
import { findGame } from "../runners/find-game.ts";
import { botsOf } from "../runners/game-parts.ts";
import { answerCalls } from "../runners/threads/answer-calls.ts";
import { chooseFromData } from "../runners/turn-data.ts";
import type { HouseService } from "./house-bots.ts";

/** The bots that remember, by chooser id. */
const seated = new Map<number, Chooser>();

answerCalls<HouseService>({
  async choose({ game: specifier, bot, turn, chooserId }) {
    // For a game of one's own this loads its module, and so its bots.
    const game = await findGame(specifier);
    const create = (): Chooser => chooserOf(botNamed(botsOf(game), bot));
    if (chooserId === undefined) return chooseFromData(game, create(), turn);
    const chooser = seated.get(chooserId) ?? create();
    seated.set(chooserId, chooser);
    return chooseFromData(game, chooser, turn);
  },

  forget(chooserId) {
    seated.delete(chooserId);
    return Promise.resolve();
  },
});
