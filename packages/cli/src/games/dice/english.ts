export const english = {
  wins: "wins",
  toGo: (counter: number) => `${counter} to go`,
};
