import { agreeing, counted, de, listed, number } from "@parlour/core/fr";
import { atPlace } from "@parlour/core/internal";
import type { BoardBooks } from "../languages/catalogue.ts";

const DECKS = { fresh: "Neuf", sorted: "Trié", shuffled: "Mélangé" };
const LEVELS = { beginner: "débutant", intermediate: "intermédiaire", advanced: "avancé" };
const LIGHTS = {
  hidden: "case cachée",
  scouted: "case repérée",
  walked: "case visitée",
  revealed: "case dévoilée",
};
const STREETS = {
  preflop: "Préflop",
  flop: "Flop",
  turn: "Turn",
  river: "River",
};
const DEEDS = { fold: "Se couche", check: "Parole", call: "Suit", bet: "Mise", raise: "Relance" };

const pot = (isMain: boolean): string => (isMain ? "Pot principal" : "Pot annexe");

export const boardsFrench: BoardBooks = {
  die: { showing: (value) => `dé sur ${value}`, unrolled: "dé pas encore lancé" },
  decks: {
    summary: "Les trois paquets",
    order: (order, isDealt) =>
      `${DECKS[order]}, la carte du dessus en dernier${isDealt ? ". C’est celui qu’on distribue." : ""}`,
  },
  diceBoard: {
    aim: "Le premier compteur à 0 gagne",
    title: "Dés",
    round: (round) => `Manche ${number(round)}`,
    tie: "Égalité",
    higher: (name) => `${name} fait mieux`,
    isAt: "est à",
  },
  highCardBoard: {
    aim: "L’as est le plus fort",
    title: "Carte la plus haute",
    round: (round, of) => `Manche ${round} sur ${of}`,
    tie: "Égalité",
    takesIt: (name) => `${name} l’emporte`,
    high: "Haute",
    low: "Basse",
    roundsWon: (count) => `manches gagnées : ${count}`,
  },
  pokerBoard: {
    aim: "Cinq cartes à la fois",
    title: "Mains de poker",
    numbered: (hand) => `Main ${hand}`,
    best: (hand) => `Main ${hand}, la meilleure`,
    hand: "Main",
    high: "Haute",
    ladder: "Mains distribuées, par combinaison",
  },
  ticTacToeBoard: {
    aim: "Alignez trois marques",
    toMove: (name) => `Au tour ${de(name)}`,
    board: "Grille",
    free: "libre",
    score: "score",
  },
  warBoard: {
    flip: "Retourner",
    "collect high-first": "Fortes",
    "collect low-first": "Faibles",
    "collect shuffled": "Mélangées",
    aim: "La plus forte l’emporte",
    title: "Bataille",
    battle: (battle, warRound) => `Pli ${number(battle)}${warRound > 0 ? `, bataille ${warRound}` : ""}`,
    takesIt: (name) => `${name} l’emporte`,
    picksUp: (name) => `${name} ramasse`,
    war: "Bataille !",
    spy: "Un espion !",
    stalemate: "Impasse",
    exhausted: "Plus de cartes",
    winner: "Victoire",
    atWar: "Bataille",
    out: "Hors jeu",
    spyCard: "Espion",
    spoils: "Butin",
    level: (level) => LEVELS[level],
  },
  explorationBoard: {
    aim: "Trouvez la sortie",
    whereabouts: (name, place) => `${name}, ${atPlace(place)}`,
    escaped: "Enfin dehors !",
    blownUp: "Boum !",
    trapped: "Sans issue",
    resigned: "Abandon",
    inHand: (stones) => `${agreeing(stones, "pierre")} en poche`,
    resign: "Abandonner",
    confirmResigning: "Abandonner, et voir le plateau ?",
    giveUp: "Oui, abandonner",
    outOfReach: "Choisissez une case voisine, ou une case alignée avec la vôtre.",
    pointing: "Choisissez une case voisine pour avancer, ou une plus lointaine pour lancer.",
    keys: "Les touches autour de S font avancer ; avec Maj, elles lancent.",
    walk: "Aller",
    throw: "Lancer",
    legend: "Légende, avec le contenu du plateau au départ",
    mine: "Mines",
    obstacle: "Obstacles",
    pile: "Tas",
    passage: "Passages",
    disarmed: "Désamorcée",
    rubble: "Brisé",
    emptied: "Vidé",
    scouted: "Repérée",
    board: "Plateau",
    place: (name, row) =>
      ({ start: "départ", exit: "sortie", border: `bordure de la ligne ${row}` })[name] ?? name,
    light: (light) => LIGHTS[light],
    here: "vous êtes ici",
    square(square) {
      switch (square.kind) {
        case "empty":
          return "vide";
        case "mine":
          return square.active ? "mine" : "mine désamorcée";
        case "obstacle":
          return square.resistance > 0 ? `obstacle de résistance ${square.resistance}` : "obstacle brisé";
        case "pile":
          return square.stones > 0 ? `tas de ${counted(square.stones, "pierre")}` : "tas vidé";
        case "passage":
          return `passage vers ${square.to}`;
      }
    },
  },
  holdemBoard: {
    aim: "Sans limite",
    title: "Texas hold’em",
    amount: number,
    hand: (hand, of) => `Main ${number(hand)} sur ${number(of)}`,
    street: (street) => STREETS[street],
    pot: (chips) => `Pot : ${number(chips)}`,
    wins: (name) => `${name} gagne`,
    winsMainPot: (name) => `${name} gagne le pot principal`,
    split: "Pot partagé",
    board: "Cartes communes",
    pots: "Pots",
    potFor: (isMain, names) => `${pot(isMain)}, pour ${listed(names, "ou")}`,
    potWon: (isMain, names) => `${pot(isMain)}, gagné par ${listed(names)}`,
    chips: (count) => agreeing(count, "jeton"),
    button: "Bouton du donneur",
    folded: "Se couche",
    out: "Hors jeu",
    did: (kind) => DEEDS[kind],
    deal: "Distribuer",
    fold: "Se coucher",
    check: "Parole",
    call: "Suivre",
    callFor: (chips) => `Suivre ${number(chips)}`,
    raise: "Relancer",
    bet: (chips) => `Miser ${number(chips)}`,
    raiseTo: (chips) => `Relancer à\u00A0${number(chips)}`,
    allInFor: (chips) => `Tapis ${number(chips)}`,
    halfPot: "½ pot",
    wholePot: "Pot",
    allIn: "Tapis",
    slider: "Montant de la relance",
    total: "Relancer à",
  },
};
