import { counted, listed, number } from "@parlour/core/fr";
import { numbersFrench } from "@parlour/core/internal";
import type { ScreenBooks } from "../catalogue.ts";

const DECKS = { fresh: "neuf", sorted: "trié", shuffled: "mélangé" };
const DIRECTIONS = new Map([
  ["left", "gauche"],
  ["right", "droite"],
  ["up", "haut"],
  ["down", "bas"],
]);
const PLACES = new Map([
  ["start", "le départ"],
  ["exit", "la sortie"],
]);
const STAGES = {
  preflop: "Préflop",
  flop: "Flop",
  turn: "Turn",
  river: "River",
  showdown: "Abattage",
  over: "Terminée",
};
const DEEDS = { fold: "se couche", check: "parole", call: "suit", bet: "mise", raise: "relance" };

export const screensFrench: ScreenBooks = {
  numbers: numbersFrench,
  screens: {
    has: (name, count) => `${number(count)} pour ${name}`,
    deck: (order) => `Paquet ${DECKS[order]}, en partant du dessous :`,
  },
  diceScreen: { wins: "gagne", toGo: (counter) => `encore ${counter}` },
  highCardScreen: {
    tally: (tally) => `Manches gagnées : ${tally}.`,
    roundsWon: (count) => counted(count, "manche gagnée", "manches gagnées"),
  },
  ticTacToeScreen: {
    question: (name, mark) => `${name} (${mark}), quelle case (1 à 9, ou a1 à c3) ?`,
    tip: "Deux personnes jouent. Pour affronter l’ordinateur : « parlour play tic-tac-toe 1 », ou ajoutez « --bot perfect ».",
  },
  warScreen: {
    question: (name) => `${name}, comment ramassez-vous : fortes, faibles ou mélangées ?`,
    tally: (tally, spoils) => `Cartes : ${tally}.${spoils > 0 ? ` Butin : ${spoils}.` : ""}`,
    spoils: (count) => `Butin : ${counted(count, "carte")}`,
    cards: (count) => counted(count, "carte"),
    winsGame: "gagne la partie",
    winsBattle: "pli",
    spy: "espion",
    atWar: "bataille",
    out: "hors jeu",
  },
  explorationScreen: {
    startMark: "D",
    exitMark: "S",
    you: "vous (@* sur une mine)",
    start: "départ",
    exit: "sortie",
    trail: "votre trace",
    scouted: "repérée, et vide",
    hidden: "cachée",
    stones: "pierres (o+ dès 10)",
    emptied: "tas vidé",
    mine: "mine (x désamorcée)",
    obstacle: "obstacle (_ brisé)",
    passage: "passage",
    passages: (passages) =>
      `Passages : ${listed(passages.map(([from, to]) => `${from} vers ${PLACES.get(to) ?? to}`))}.`,
    inHand: (stones) => `${stones > 0 ? counted(stones, "pierre") : "Aucune pierre"} en poche.`,
    walk: "avancer",
    throw: "lancer",
    direction: (direction) =>
      direction
        .split("-")
        .map((part) => DIRECTIONS.get(part))
        .join(" "),
    throwKey: "p",
    // Here a is no shortcut, since it begins "aide" and "annuler".
    walkOrThrow: (name, throwKey) => `${name}, avancer (une flèche) ou lancer une pierre (${throwKey}) ?`,
    whichWay: (name) => `${name}, par où (une flèche, ou une direction) ?`,
    pipedQuestion: (name) => `${name}, avancer (A) ou lancer une pierre (P) ?`,
    whichDirection: "Dans quelle direction (gauche, bas droite…, ou g d h b hg hd bg bd) ?",
    noStone: "Vous n’avez aucune pierre à lancer.",
    arrows: "flèches",
    arrowsGuide:
      "Font avancer, ou lancer avec Maj. Début, Page préc., Fin et Page suiv. sont les diagonales.",
  },
  holdemScreen: {
    amount: number,

    hand: (hand, of) => `Main ${number(hand)} sur ${number(of)}`,
    stage: (stage) => STAGES[stage],
    blinds: (blinds) => `Blindes ${blinds.join("/")}`,
    yourCards: "Vos cartes",
    youHold: (hand) => `Vous avez ${hand}.`,
    board: (cards) => `Tableau ${cards}`,
    yours: (cards) => `En main ${cards}`,
    pot: (amount) => `Pot : ${amount}`,
    nameOfPot: (place, of) =>
      of === 1 ? "Pot" : place === 0 ? "Pot principal" : of > 2 ? `Pot annexe ${place}` : "Pot annexe",
    potBetween: (pot, amount, names) => `${pot} : ${amount}, pour ${listed(names, "ou")}`,
    potWon: (pot, amount, names) =>
      `${pot} : ${amount}, ${names.length > 1 ? "partagé entre" : "gagné par"} ${listed(names)}`,

    stackColumn: "Jetons",
    betColumn: "Mise",
    netColumn: "Gain",
    position: (position) => position,
    did: (deed) => DEEDS[deed],
    folded: "se couche",
    foldedMark: "passe",
    out: "hors jeu",
    allIn: "tapis",

    toAct: (name) => `${name}, à vous`,
    fold: "se coucher",
    foldKey: "f",
    check: "parole",
    checkKey: "p",
    call: "suivre",
    // For "voir". With s, typing "se coucher" would call, and with c, so would "conseil".
    callKey: "v",
    bet: "miser",
    raise: "relancer",
    raiseKey: "r",
    askBet: "Miser :",
    askRaise: "Relancer à :",
    back: "Échap : retour",
    least: "min.",
    leastKey: "m",
    halfPot: "demi-pot",
    halfPotKey: "d",
    wholePot: "pot",
    wholePotKey: "p",
    allInKey: "t",

    keysGuide:
      "Se coucher, faire parole ou suivre, d’une seule touche. S’il n’y a rien à suivre, il faut taper « se coucher ».",
    raiseGuide: (least, half, pot, allIn) =>
      `Demande le montant d’une relance : ${least} pour le minimum, ${half} le demi-pot, ${pot} le pot, ${allIn} le tapis, ou un nombre.`,
    arrowsGuide: "Changent ce montant d’une grosse blinde. Entrée relance, et Échap revient en arrière.",
  },
};
