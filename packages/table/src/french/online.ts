import { quoted } from "@parlour/core/fr";
import type { remotePhrases, serverPhrases } from "../online/phrases.ts";

export const server: ReturnType<typeof serverPhrases.in> = {
  noTable: "Cette table n’existe pas, ou n’existe plus.",
  noGame: (id) => `Ce serveur n’a plus le jeu ${quoted(id)}.`,
  rulesChanged: (id) =>
    `Les règles du jeu ${quoted(id)} ont changé depuis la partie jouée à cette table. Celle-ci est conservée telle quelle, et rouvrira si le serveur revient aux règles précédentes.`,
  noSeat: "Vous n’avez pas de place à cette table.",
  privateRecords:
    "Cette partie ne peut pas être téléchargée : elle révélerait ce que les joueurs se sont caché.",
  tableFull: "Toutes les places sont prises.",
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
  closed: "La table est fermée.",
};
