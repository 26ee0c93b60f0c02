export { programBot, type ProgramBot, type ProgramSettings } from "./bots/program/program-bot.ts";
