// Published as @parlour/core/exploration, for the French of Exploration's bots, screens and elements.

export { atPlace, nameOfMove } from "./french.ts";
