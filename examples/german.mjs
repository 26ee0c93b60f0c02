/** @satisfies {import("@parlour/cli/languages").Phrases} */
export default {
  lang: "de",
  answers: { yes: "ja", no: "nein", help: "Hilfe" },
  prompts: { playAgain: (yes, no) => `Noch einmal? (${yes}/${no})` },
  menu: { moves: "Züge", options: "Optionen" },
  dice: { title: "Würfel", nameOfMove: () => "würfeln" },
};
