import { heartsBots } from "@parlour/bots";
import { hearts } from "@parlour/core";
import { define, elementFor } from "../../element/index.ts";

/** `<hearts-game>`. It is drawn from the game's layout. */
export class HeartsGame extends elementFor(hearts, heartsBots) {}

define("hearts-game", HeartsGame);

declare global {
  interface HTMLElementTagNameMap {
    "hearts-game": HeartsGame;
  }
}
