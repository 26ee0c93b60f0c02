export const hints = {
  highFirst: "Placées dessus, les cartes fortes reviennent plus tôt, et gagnent donc plus souvent.",
};
