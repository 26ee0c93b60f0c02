import { de, listed } from "@parlour/core/fr";
import type { visitPhrases } from "../remote/phrases.ts";

const LEAVING = {
  "frees-seat": "Quelqu’un d’autre pourra prendre votre place.",
  "keeps-result":
    "Votre main sera couchée. Vos gains ou vos pertes resteront au classement, mais vous ne pourrez plus gagner la partie.",
  forfeits: "Vous perdrez cette partie.",
  "bot-plays": "Un robot jouera à votre place, et les autres continueront.",
};

export const visit: ReturnType<typeof visitPhrases.in> = {
  start: "Lancer la partie",
  startWithBots: "Lancer, avec des robots aux places libres",
  startWithout: "Lancer sans attendre",
  end: "Terminer la partie",
  confirmEnding: "Terminer la partie pour tout le monde, à la fin de cette main ?",
  sitOut: "Faire une pause",
  comeBack: "Je reviens",
  rebuy: "Se recaver",
  decline: "En rester là",
  remove: (name) => `Exclure ${name}`,
  confirmRemoving: (name) => `Exclure ${name} de la table ?`,
  handOver: (name) => `Céder la place ${de(name)}`,
  confirmHandingOver: (name) =>
    `Créer un nouveau lien vers la place ${de(name)} ? L’appareil qui l’occupe la perdra.`,
  moveSeat: "Changer d’appareil",
  seatLink: (name) => `La première personne qui ouvre ce lien prend la place ${de(name)}`,
  seatLost: "Votre place est passée sur un autre appareil, ou vous a été retirée.",
  leave: "Quitter",
  confirmLeaving: (leaving) => `Quitter la table ? ${LEAVING[leaving]}`,

  youStart: "Lancez la partie quand vos amis sont assis.",
  hostStarts: (host) => `On attend que la partie soit lancée par ${host}…`,
  awaitReturn: (names) => `On attend le retour ${listed(names.map(de))}…`,
  awaitRebuy: (names) => `On attend la recave ${listed(names.map(de))}…`,
  awaitTwo: "On attend que deux personnes puissent jouer…",
  resting: "La table est en pause jusqu’au retour de quelqu’un.",
  noChips: "Vous n’avez plus de jetons.",
  sittingOut: "Vous êtes en pause.",
  missedTurn: "Vous avez manqué un tour.",

  standings: "Classement",
  columns: ["Joueur", "Caves", "Jetons", "Bilan"],
  hasLeft: (name) => `${name} (a quitté la table)`,
  row: (name, boughtIn, chips, net) => `${name} : ${net} (caves : ${boughtIn}, jetons : ${chips})`,
};
