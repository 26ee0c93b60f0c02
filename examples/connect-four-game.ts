import { define, elementFor } from "@parlour/web-components/game-element";
import * as connectFour from "./connect-four-module.ts";

define("connect-four-game", elementFor(connectFour));
