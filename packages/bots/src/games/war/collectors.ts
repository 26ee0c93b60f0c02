import type { War } from "@parlour/core";
import { explaining, type Strategy } from "../../authoring.ts";
import { warHints } from "./phrases.ts";

// War's one decision, with pickup "choose", made the same way every time.

export const highFirst: Strategy<War> = {
  name: "high-first",
  game: "war",
  choose: () => "collect high-first",
  explain: explaining(() => warHints.say("highFirst")),
};

export const lowFirst: Strategy<War> = { name: "low-first", game: "war", choose: () => "collect low-first" };

export const shuffler: Strategy<War> = { name: "shuffler", game: "war", choose: () => "collect shuffled" };
