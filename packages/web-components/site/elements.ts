import { games } from "@parlour/core";
import * as list from "../src/games/index.ts";

/** The built-in games' element classes, in the order of the core's list of games. */
export const elements = games.flatMap((game) => Object.values(list).filter((each) => each.game === game));
