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
