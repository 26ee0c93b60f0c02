// What the gallery says beyond its elements, which parlour-fr.js covers.

import { LIMITS, type BooksOf } from "@parlour/core";
import { BUILT_IN } from "@parlour/core/internal";
import { listed, quoted, typeset } from "@parlour/core/fr";
import { site } from "../site/french.ts";
import { addPhrases } from "../src/languages/index.ts";
import type { formPhrases, galleryPhrases } from "./phrases.ts";

const TOO_BIG = `dépasse ${Math.round(LIMITS.recordBytes / 2 ** 20)}\u00A0Mo`;

const books: BooksOf<typeof galleryPhrases | typeof formPhrases> = {
  gallery: {
    tagline: "Des jeux de société, à essayer ici ou à mettre sur votre page en quelques lignes.",
    wholeScript:
      "réunit en un seul script tous les jeux, le lecteur de parties et le diagramme. Aucun script ne charge d’autre fichier.",
    games: "Jeux",

    replay: "Revoir",
    replayLead:
      "Revoyez coup par coup une partie, un match ou tout un tournoi. Les fichiers restent sur votre ordinateur.",
    chooseFile: "Choisissez un fichier de parties",
    orDrop: "ou déposez-en un n’importe où sur cette page.",
    emptyFile: (file) => `Le fichier ${quoted(file)} est vide.`,
    badFile: (file) => `Le fichier ${quoted(file)} n’est pas du texte, ou ${TOO_BIG}.`,
    badLink: ({ code }) =>
      code === "newer-version"
        ? "Ce lien demande une version plus récente de Parlour."
        : `Impossible d’ouvrir ce lien : il est tronqué ou abîmé, ou sa partie ${TOO_BIG}.`,

    link: "Lien vers cette partie",
    review: "Revoir la partie",
    chartOf: (game) => `Diagramme d’états : ${game}`,
    aboutChart:
      "La machine à états qui fait tourner le jeu, avec les noms du code. Le trajet du dernier coup s’y allume.",

    embed: "Mettez ce jeu sur votre page",
    howToEmbed:
      "Placez les scripts à côté de votre page et collez-y le code, ou prenez une page entière, en un seul fichier.",
    copy: "Copier le code",
    downloadScript: "Télécharger le script du jeu",
    downloadLanguage: "Télécharger la traduction",
    downloadPage: "Télécharger la page",
    aboutStyleSheet:
      "L’apparence tient dans une feuille de style. Placez-la à côté des scripts, ou ajoutez sa règle à la vôtre.",
    downloadStyleSheet: "Télécharger la feuille de style",
    copied: "Le code est copié.",
    copyByHand: "Ce navigateur interdit à une page de copier. Sélectionnez le code et copiez-le vous-même.",
    needsServer:
      "Cette page est en anglais et n’a pas vos réglages. Pour les y mettre, la galerie doit être sur un serveur.",
    notFetched: "Le script n’a pas pu être téléchargé.",
  },
  galleryForm: {
    rules: "Règles",
    table: "Table",
    look: "Apparence",
    notUsed: (why) => `Valeur ignorée. ${why}`,
    reset: "Rétablir",
    resetField: (label) => `Rétablir : ${label}`,
    optionLabel: (label) => label,
    takes(about, choices) {
      const words = choices.map(([value, label]) => `${value} (${label.toLowerCase()})`);
      return `${about} Écrivez ${listed(words, "ou")}, avec des / entre les joueurs.`;
    },

    bot: "Robot",
    aboutBot: "Qui joue aux autres places.",
    botCalled: (shown, id) => `${shown} (${id})`,
    seats: "Places",
    aboutSeats: (bots) => `Pour chaque place, human (une personne) ou un robot : ${listed(bots, "ou")}.`,
    needsSeats: "human ou le nom d’un robot pour chaque joueur, avec des / entre eux",
    names: "Noms",
    aboutNames: "Un par place, avec des / entre eux.",
    needsNames: (longest) =>
      `au plus un nom par place, de ${longest} caractères au plus, avec des / entre eux`,
    seed: "Graine",
    aboutSeed: (seed) => `La même graine donne la même partie. Celle-ci a pour graine ${seed}.`,
    needsSeed: (longest) => `de 1 à ${longest} caractères`,
    usualSeed: "Au hasard",
    speed: "Vitesse",
    aboutSpeed: "À 2, tout va deux fois plus vite.",
    needsSpeed: "un nombre à partir de 0,01",
    storageKey: "Clé de sauvegarde",
    aboutStorageKey: "Garde la partie quand la page est rechargée.",
    usualStorageKey: "Aucune",
    autoplay: "Jeu automatique",
    aboutAutoplay: "Joue les coups qui ne demandent aucune décision.",
    setup: "Réglages",
    aboutSetup: "Laisse le visiteur choisir l’adversaire et les principales options.",

    scheme: "Thème",
    usualScheme: "Celui du visiteur",
    light: "Clair",
    dark: "Sombre",
    corners: "Arrondi",
    felt: "Feutre",
    accent: "Couleur d’accent",
  },
};

export const galleryFrench = typeset({ lang: "fr", ...BUILT_IN, ...books, site });

addPhrases(galleryFrench);
