import { agreeing, counted, de, listed, quoted } from "@parlour/core/fr";
import type { SetupBooks } from "../catalogue.ts";

const PLACEHOLDERS = new Map([
  ["number", "nombre"],
  ["choice", "choix"],
  ["list", "liste"],
  ["text", "texte"],
  ["chips", "jetons"],
  ["cards", "cartes"],
  ["file", "fichier"],
  ["json", "objet JSON"],
]);
const unbroken = (text: string): string => text.replaceAll(" ", "\u00A0");

export const setupFrench: SetupBooks = {
  menu: {
    banner: (parlour) => `${parlour} : les grands classiques des jeux de table.`,
    whichGame: "Quel jeu ?",
    continue: (match) => `Continuer : ${match}`,
    continueKey: "c",
    earlier: "Matchs précédents à terminer",
    earlierKey: "p",
    moreKept: (count) => `${counted(count, "autre match est conservé", "autres matchs sont conservés")}.`,
    whichMatch: "Quel match ?",
    whoPlays: "Qui joue ?",
    people: (count) => counted(count, "personne"),
    nobody: "Personne : regarder l’ordinateur",
    againstWhom: "Contre qui ?",
    nextTime: (call) => `La prochaine fois, en une ligne : ${call}`,
    bots: (names) => `${agreeing(names.length, "Robot")} : ${names.join(", ")}`,
    whatNext: "Essayez « parlour rules <jeu> » ou « parlour play <jeu> ».",
    moves: "Coups",
    options: "Options",
  },
  settings: {
    placeholder: (placeholder) => PLACEHOLDERS.get(placeholder) ?? placeholder,
    description: (about, accepts, usual) =>
      `${about} Accepte ${accepts}.${usual === undefined ? "" : ` Par défaut : ${usual}.`}`,
    howToAnswer: "Appuyez sur Entrée pour garder la valeur entre crochets, ou sur q pour quitter.",
    range: (min, max) => `de ${min} à ${max}`,
    question: (about, range, usual) =>
      `${about.replace(/\.$/, "")}${range ? ` (${range})` : ""} [${usual ?? "rien"}] :`,
    notAccepted: (_problem, typed, accepts) => `${quoted(typed)} ne convient pas : il faut ${accepts}.`,
    clashes: () => "Avec cette valeur, les réglages ne s’accordent pas entre eux.",
    summary: (settings) => settings.map(([label, value]) => unbroken(`${label} : ${value}`)).join("\u00A0· "),
    setting: (label, value) => `${label} : ${value}`,
    pressToPlay: "Appuyez sur Entrée pour jouer.",
    change: "modifier",
    changeKey: "m",
    changeWhich: "Que voulez-vous modifier ?",
  },
  saving: {
    nameFile: (save) => `Donnez un nom de fichier, comme dans ${quoted(`${save} soir.json`)}.`,
    keptByServer: "Ce match est conservé par son serveur, et non ici.",
    savedTo: (path) => `Match enregistré dans ${path}. Chaque coup le sera aussi.`,
    cantSave: (problem) => `Impossible d’enregistrer dans ${problem}`,
    triesAgain: (problem) =>
      `Impossible d’enregistrer dans ${problem} La partie continue, avec un nouvel essai à chaque coup.`,
    savedAtLast: (path) => `Match enregistré dans ${path}, avec tous ses coups.`,
    savedBeside: (path, beside) =>
      `Un autre programme a modifié ${path} : cette partie est désormais enregistrée dans ${beside}.`,
    copyThis: "La partie n’a pas pu être enregistrée. Pour la garder, copiez ceci dans un fichier :",
    cantKeep: (problem, save) =>
      `Ce match ne peut pas être conservé : ${problem} Tapez ${quoted(`${save} <fichier>`)} pour le garder.`,
    isSaved: (call) => `Le match est enregistré. Pour le reprendre : ${call}`,
    isKept: (call) => `Le match est conservé. Pour le reprendre : ${call}`,
    toReview: "Pour revoir ce match :",
    noneKept: "Il n’y a aucun match à reprendre. Nommez un fichier, comme dans « parlour resume soir.json ».",
    match: (title, game, moves) =>
      `${title}, ${game > 1 ? `partie ${game}, ` : ""}après ${counted(moves, "coup")}`,
    lastPlayed: (names, when) =>
      `${listed(names)} : dernier coup le ${when.toLocaleString("fr", { dateStyle: "long", timeStyle: "short" })}.`,
  },
  files: {
    problem: (file, problem) => `${file} : ${problem}.`,
    standardInput: "entrée standard",
    readOnly: "ce fichier est en lecture seule",
    noHome: "il n’y a pas de dossier personnel.",
    decomposedSeed: (place) =>
      `${place} : la graine est en Unicode décomposé (NFD). Si cela vient d’un éditeur, ce n’est pas la partie qui a été jouée.`,
    ENOENT: "ce fichier ou ce dossier n’existe pas",
    EISDIR: "c’est un dossier, et non un fichier",
    EACCES: "l’accès est refusé",
    EEXIST: "ce fichier existe déjà, et ne sera pas écrasé",
    ENOTDIR: "une partie de son chemin n’est pas un dossier",
    EFBIG: "ce fichier dépasse la taille que le système permet",
    ENOSPC: "le disque est plein",
    EROFS: "le disque est en lecture seule",
  },
  joining: {
    notALink: (link) =>
      `${quoted(link)} n’est pas le lien d’une table, qui ressemble à https://example.org/t/3f9a….`,
    otherGame: (id) => `Le jeu de cette table est ${quoted(id)}. Donnez son module avec --game.`,
    toWatch: "Pour regarder, ajoutez --watch.",
    noSeat: "Vous n’avez pas de place à cette table.",
    whoSees: "La personne qui gère le serveur peut voir toutes les cartes.",
    yourName: "Votre nom :",
    waitingForMore: (count) => `Il manque encore ${counted(count, "personne")}…`,
    waitingFor: (names) => `En attente ${listed(names.map(de))}…`,
    waiting: "En attente…",
    nextDeal: "La main suivante arrive…",
    sending: "Envoi…",
    toStart: "lancer",
    toRebuy: "se recaver",
    toComeBack: "revenir",
    tableMenu: "À cette table :",
    nothing: "Rien",
    onOffer: (requests) =>
      requests.length > 0
        ? `Pour l’instant, vous pouvez demander ${listed(requests.map(quoted), "ou")}.`
        : "Il n’y a rien à demander pour l’instant.",
    away: (name) => `${name} (hors ligne)`,
    timeLeft: (seconds) => `Il vous reste ${counted(seconds, "seconde")}.`,
    lost: "La connexion est perdue. Nouvel essai…",
    back: "La connexion est rétablie.",
    gone: "Cette table n’existe plus.",
    inputEnded: "L’entrée standard s’est terminée en pleine partie. Vous gardez votre place.",
    botStopped: (problem) => `Le robot s’est arrêté, et garde sa place. ${problem}`,
  },
};
