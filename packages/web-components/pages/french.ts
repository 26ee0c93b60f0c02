// What the server's pages say beyond their elements, which parlour-fr.js covers.

import { counted, de, listed, typeset } from "@parlour/core/fr";
import type { BooksOf } from "@parlour/core";
import { BUILT_IN } from "@parlour/core/internal";
import { site } from "../site/french.ts";
import { addPhrases } from "../src/languages/index.ts";
import type { lobbyPhrases, tabPhrases } from "./phrases.ts";

const books: BooksOf<typeof tabPhrases | typeof lobbyPhrases> = {
  tab: {
    plain: (game) => `${game} · Parlour`,
    waiting: (game) => `En attente de joueurs · ${game}`,
    yourTurn: (game) => `● À vous de jouer · ${game}`,
    theirTurn: (game, name) => `Au tour ${de(name)} · ${game}`,
    over: (game) => `Partie terminée · ${game}`,
    lost: (game) => `Connexion perdue · ${game}`,
  },
  lobby: {
    unreachable: "Le serveur ne répond pas. Rechargez la page dans un instant.",
    noPage: "Il n’y a pas de page à cette adresse. Si l’on vous a envoyé un lien, vérifiez qu’il est entier.",
    lead: "Choisissez un jeu, puis envoyez le lien de la table à vos amis. Personne n’a besoin de compte.",
    game: "Jeu",
    seats: "Qui joue ?",
    players: "Nombre de joueurs",
    mostPlayers: "Nombre de places",
    evening:
      "L’hôte lance la partie dès que deux joueurs sont assis, et c’est lui qui l’arrête. D’ici là, chacun peut arriver, partir et se recaver.",
    addBots: "Ajouter des robots",
    seat: (number) => `Place ${number}`,
    person: "Une personne",
    bot: (shown, id) => (id === "random" ? "Robot aléatoire" : `Robot ${shown}`),
    clock: "Temps par coup",
    noClock: "Illimité",
    seconds: (count) => counted(count, "seconde"),
    minutes: (count) => counted(count, "minute"),
    day: "Un jour",
    options: "Plus d’options",
    needsPerson: "Il faut au moins une personne à la table.",
    yourTables: "Vos tables",
    waiting: "En attente de joueurs",
    yourTurn: "À vous de jouer",
    playing: "En cours",
    over: "Partie terminée",
    company: (names) => listed(names),
  },
};

export const pagesFrench = typeset({ lang: "fr", ...BUILT_IN, ...books, site });

addPhrases(pagesFrench);
