/** Text as people type it in a hurry, for looking a word up: "Mélangé" is "melange". */
export function unaccented(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("’", "'");
}
