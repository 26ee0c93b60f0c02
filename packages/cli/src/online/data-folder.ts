import envPaths from "env-paths";

/** Where the system would have a program keep a user's data: `~/.local/share/parlour` on Linux. */
export const DATA_FOLDER = envPaths("parlour", { suffix: "" }).data;
