import { botsFor } from "@parlour/bots";
import { define, elementFor } from "@parlour/web-components/game-element";
import connectFour from "./connect-four.ts";

define("connect-four-game", elementFor(connectFour, botsFor(connectFour)));
