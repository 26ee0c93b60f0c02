import { botsFor } from "@parlour/bots";
import { define, elementFor } from "@parlour/web-components/game-element";
import kuhnPoker from "./kuhn-poker.ts";

define("kuhn-poker-game", elementFor(kuhnPoker, botsFor(kuhnPoker)));
