import { at } from "@parlour/core";

/** The names, with "#2", "#3"… after any that has come before. */
export function distinctLabels(bots: readonly { readonly name: string }[]): string[] {
  const labels: string[] = [];
  for (const { name } of bots) {
    let label = name;
    for (let copy = 2; labels.includes(label); copy++) label = `${name}#${copy}`;
    labels.push(label);
  }
  return labels;
}

/** The same, but one bot in several seats has one label. */
export function labelsBySeat(seats: readonly { readonly name: string }[]): string[] {
  const bots = [...new Set(seats)];
  const labels = distinctLabels(bots);
  return seats.map((bot) => at(labels, bots.indexOf(bot)));
}
