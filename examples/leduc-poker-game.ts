import { botsFor } from "@parlour/bots";
import { define, elementFor } from "@parlour/web-components/game-element";
import leducPoker from "./leduc-poker.ts";

define("leduc-poker-game", elementFor(leducPoker, botsFor(leducPoker)));
