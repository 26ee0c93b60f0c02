export const english = {
  question: (name: string, mark: string) => `${name} (${mark}), which square (1 to 9, or a1 to c3)?`,
  tip: 'Two people play. To play the computer: "parlour play tic-tac-toe 1", or add "--bot perfect".',
};
