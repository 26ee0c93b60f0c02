export { programBot, type ProgramBot, type ProgramSettings } from "./runners/programs/program-bot.ts";
