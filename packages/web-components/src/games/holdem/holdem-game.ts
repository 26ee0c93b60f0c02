import { holdemBots } from "@parlour/bots/internal/rosters";
import { holdem } from "@parlour/core";
import { define, elementFor } from "../../element/index.ts";

/** `<holdem-game>` */
export class HoldemGame extends elementFor(holdem, holdemBots) {}

define("holdem-game", HoldemGame);

declare global {
  interface HTMLElementTagNameMap {
    "holdem-game": HoldemGame;
  }
}
