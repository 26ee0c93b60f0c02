import type { sitePhrases } from "./phrases.ts";

export const site: ReturnType<typeof sitePhrases.in> = {
  language: "Langue",
  unread: ({ label }, why) => `${label} : ${why}`,
  refused: ({ label, needs }) => `${label} : il faut ${needs}.`,
};
