import { de, listed, quoted } from "@parlour/core/fr";
import type { noticePhrases } from "../online/notices.ts";
import type { remotePhrases, requestPhrases, serverPhrases } from "../online/phrases.ts";

export const server: ReturnType<typeof serverPhrases.in> = {
  noTable: "Cette table n’existe pas, ou n’existe plus.",
  noGame: (id) => `Ce serveur n’a plus le jeu ${quoted(id)}.`,
  rulesChanged: (id) =>
    `Les règles du jeu ${quoted(id)} ont changé depuis la partie jouée à cette table. Celle-ci est conservée telle quelle, et rouvrira si le serveur revient aux règles précédentes.`,
  noSeat: "Vous n’avez pas de place à cette table.",
  privateRecords:
    "Cette partie ne peut pas être téléchargée : elle révélerait ce que les joueurs se sont caché.",
  tableFull: "Toutes les places sont prises.",
  blankName: "Le nom doit comporter au moins un caractère visible.",
  badOrigin: "Ce site ne figure pas parmi les --origins du serveur.",
  badName: (longest) => `Le nom doit avoir de 1 à ${longest} caractères.`,
  badOption: (option) => `Le serveur refuse la valeur de ${quoted(option)}.`,
  needsPerson: "Il faut au moins une personne à la table.",
  tooBig: "La demande est trop longue.",
  tooMany: (_what, seconds) => `Trop de demandes depuis cette adresse. Réessayez dans ${seconds}\u00A0s.`,
  unavailable: "Le serveur est indisponible. Réessayez dans un instant.",
  fault: "Le serveur a rencontré une erreur.",
};

export const remote: ReturnType<typeof remotePhrases.in> = {
  unreachable: (origin) => `Aucun serveur Parlour ne répond à l’adresse ${origin}.`,
  noUndoOrHint: "Une table en ligne n’a ni annulation ni conseil.",
  alreadySeated:
    "Cet appareil a déjà une autre place à cette table. Ouvrez le lien sur l’appareil qui doit jouer.",
  deadLink: "Ce lien vers une place a déjà servi, ou la place a été libérée.",
  closed: "La table est fermée.",
};

export const requests: ReturnType<typeof requestPhrases.in> = {
  notHost: "Seul l’hôte peut faire cela.",
  noSuchSeat: "Cette place n’existe pas à cette table.",
  nobodyThere: "Personne n’occupe cette place.",
  notAway: "Cette personne est connectée. On ne peut transférer que la place de quelqu’un qui est absent.",
  usedToken: "Ce jeton d’accès a déjà servi à cette table. Il en faut un nouveau.",
  alreadyBegun: "La partie a déjà commencé.",
  tooFew: "Il n’y a pas assez de joueurs pour commencer.",
  notThisGame: "Ce n’est pas possible dans ce jeu.",
  notInPlay: "Aucune partie n’est en cours.",
  hasChips: "Seul un joueur qui n’a plus de jetons peut se recaver.",
  noRebuy: "Il ne vous reste aucune recave.",
  botPlays:
    "Un robot joue à cette place jusqu’à la prochaine donne, car ses cartes ont été distribuées à quelqu’un d’autre.",
};

export const notices: ReturnType<typeof noticePhrases.in> = {
  started: (host) => `${host} lance la partie.`,
  startedWithout: (host, absent) => `${host} lance la partie sans ${listed(absent)}.`,
  ended: (host) => `${host} met fin à la partie.`,
  ending: (host) => `${host} met fin à la partie, dès que cette main sera finie.`,
  removed: (host, name) => `${host} retire ${name} de la table.`,
  handedOver: (host, name) => `${host} transfère la place ${de(name)} par un nouveau lien.`,
  newHost: (name) => `${name} est désormais l’hôte.`,
  left: (name) => `${name} quitte la table.`,
  botPlays: (name) => `Un robot joue pour ${name}.`,
  late: (name) => `Le temps est écoulé, et la pendule a joué pour ${name}.`,
  allLate: "Le temps est écoulé, et la pendule a joué le coup.",
};
