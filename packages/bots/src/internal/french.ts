// For the table's French, which gathers this package's.

export { botsFrench, type BotsBooks } from "../french/index.ts";
