import type { NameOf } from "../../authoring.ts";
import { UNKNOWN, type Translation } from "../../authoring.ts";
import { counted, listed, notAMove, number, quoted, typeset, unaccented } from "../../fr.ts";
import { cardsText, tell, verdict } from "./french-narration.ts";
import { pictureWith } from "./picture.ts";
import { raiseInChips, whyRefused } from "./refusals.ts";
import type { Holdem } from "./types.ts";
import type { words } from "./words.ts";

const MOVES = {
  check: "parole",
  call: "suivre",
  fold: "se coucher",
  raise: "relancer à",
  deal: "distribuer",
  rebuy: "recaver",
  decline: "renoncer",
  open: "ouvrir les places",
  join: "arrivée à la place",
  leave: "départ de la place",
  "sit-out": "pause à la place",
  "sit-in": "retour à la place",
  "hand-over": "transfert de la place",
  end: "terminer",
};

const CHIPS = "un nombre entier de jetons, ou plusieurs séparés par des virgules";

const RULES = [
  "Chacun reçoit deux cartes que personne d’autre ne voit. Les deux joueurs après le bouton posent les blindes, et le " +
    "bouton avance après chaque main. Cinq cartes communes arrivent en trois temps : le flop (trois), la turn et " +
    "la river. On mise avant le flop, puis après chaque temps.",
  "À votre tour, faites parole si vous ne devez rien, suivez, relancez ou couchez-vous. Une relance annonce votre total " +
    "pour ce tour d’enchères. Sauf à tapis, elle ajoute au moins la grosse blinde, et au moins la plus forte mise ou " +
    "relance précédente.",
  "Si tous se couchent sauf un, celui-ci prend le pot. Sinon, on compare les cinq meilleures des sept cartes de chacun. " +
    "Un joueur à tapis ne peut gagner de chaque adversaire que ce qu’il a misé, et le reste forme des pots annexes.",
  "La partie s’arrête quand un joueur a tous les jetons, ou après la dernière main. Le plus gros gain l’emporte.",
];

/** How each bet may be typed, without its accents. */
const BETS: readonly (readonly [french: RegExp, notation: string])[] = [
  [/^(parole|checker|p)$/, "check"],
  [/^(suivre|voir|s|v)$/, "call"],
  [/^((se )?coucher|passer)$/, "fold"],
  [/^(distribuer|donner)$/, "deal"],
  [/^(se )?recaver?$/, "rebuy"],
  [/^(renoncer|refuser)$/, "decline"],
  [/^(faire )?tapis$/, "all in"],
  [/^(relancer?|miser?)( a)?(?![a-z])/, "raise"],
];

export const french = typeset<Translation<Holdem, typeof words>>({
  names: { shark: "Requin", tight: "Serré", caller: "Suiveur", raiser: "Relanceur" },
  title: "Texas hold’em",
  summary: "Du poker sans limite, pour des jetons : deux cartes chacun, et cinq en commun.",
  howToPlay: RULES,
  rulesInForce({ blinds, hands, doubleEvery, rebuys, decimals }) {
    const posted = blinds.filter((blind) => blind > 0).map((blind) => number(blind / 10 ** decimals));
    const stakes = posted.length > 0 ? `les blindes sont de ${listed(posted)}` : "il n’y a pas de blindes";
    const period = doubleEvery === 1 ? "à chaque main" : `toutes les ${number(doubleEvery)} mains`;
    const sentences = [
      `Ici, ${stakes}, pour ${counted(hands, "main")} au plus.`,
      ...(doubleEvery > 0 ? [`Elles doublent ${period}.`] : []),
      ...(rebuys > 0 ? [`Un joueur sans jetons peut se recaver, ${number(rebuys)} fois au plus.`] : []),
    ];
    return [...RULES, sentences.join(" ")];
  },
  recap({ hand, hole, board, positions }, seat, net) {
    if (!positions[seat]) return null;
    const shared = board.length > 0 ? `sur ${cardsText(board)}` : "sans flop";
    const result =
      net === null ? "résultat inconnu" : `${net < 0 ? "perte" : "gain"} de ${number(Math.abs(net))}`;
    return `Main ${number(hand)} : ${cardsText(hole[seat] ?? [UNKNOWN, UNKNOWN])} ${shared}, ${net === 0 ? "ni gain ni perte" : result}.`;
  },
  question: ({ phase, toCall, pot }, name) =>
    phase === "rebuying"
      ? `${name}, vous n’avez plus de jetons. Voulez-vous vous recaver, ou renoncer ?`
      : toCall > 0
        ? `${name}, il faut ${number(toCall)} pour suivre, et le pot est de ${number(pot)}. Que faites-vous ?`
        : `${name}, il n’y a rien à suivre, et le pot est de ${number(pot)}. Que faites-vous ?`,
  nameOfMove: (move) => move.replace(/[a-z-]+/, (word) => MOVES[word as keyof typeof MOVES]),
  refusal(view, move) {
    const { toCall, leastRaise } = view;
    const raise = raiseInChips(view);
    const [min, max] = [number(raise.min), number(raise.max)];
    return {
      misfit: "Ce n’est pas possible à cette table pour l’instant.",
      "rebuy-first": `Un joueur sans jetons doit d’abord dire ${quoted("recaver")} ou ${quoted("renoncer")}.`,
      "no-rebuy": "Aucune recave n’est proposée.",
      "too-few": "Il faut deux joueurs qui aient des jetons et ne soient pas en pause.",
      "no-hand": `Aucune main n’est en cours. ${quoted("distribuer")} commence la suivante.`,
      "mid-hand": "Cette main n’est pas finie.",
      "bet-to-answer": `Il y a une mise : suivez pour ${number(toCall)}, ou couchez-vous.`,
      "nothing-to-call": "Il n’y a rien à suivre.",
      "only-all-in": `La seule relance possible est le tapis, à ${max}.`,
      "out-of-range": `Ici, une relance porte le total entre ${min} et ${max}.`,
      "no-chips": "Suivre prend tous vos jetons : il ne reste rien pour relancer.",
      "not-reopened": `Un tapis inférieur à une relance complète (${number(leastRaise)}) ne rouvre pas les enchères. Suivez, ou couchez-vous.`,
      "no-answer": "Personne n’a de quoi répondre à une relance.",
    }[whyRefused(view, move)];
  },
  options: {
    players: {
      label: "Joueurs",
      about: "Le nombre de joueurs.",
      defaultText: "2, sauf si les tapis ou la donne en indiquent plus",
    },
    stacks: {
      label: "Tapis",
      about: "Les jetons de départ : un nombre pour tous, ou un par joueur.",
      accepts: CHIPS,
      needs: "un montant d’au moins un jeton pour tous, ou un par joueur, comme 200/150",
    },
    blinds: {
      label: "Blindes",
      about: "La petite blinde, la grosse blinde, et les options éventuelles.",
      accepts: CHIPS,
      needs: "la petite blinde puis la grosse, qui vaut au moins un jeton et au moins la petite, comme 1/2",
    },
    antes: {
      label: "Antes",
      about: "Une ante pour tous, ou une par position : avec « 0,2 », seule la grosse blinde paie.",
      accepts: CHIPS,
      needs: "un montant pour tous, ou un par position, comme 0/2",
    },
    hands: { label: "Mains", about: "Le nombre de mains à jouer, au plus." },
    doubleEvery: {
      label: "Blindes doublées après (mains)",
      about: "Les blindes et les antes doublent après ce nombre de mains. Avec 0, elles ne doublent jamais.",
    },
    rebuys: {
      label: "Recaves",
      about: "Le nombre de fois qu’un joueur sans jetons peut racheter son tapis de départ.",
    },
    button: {
      label: "Règle du bouton",
      about:
        "En tournoi (bouton mort), la grosse blinde passe au joueur suivant à chaque main. En partie libre, c’est le bouton qui passe.",
      choices: { dead: "Comme en tournoi", moving: "Comme en partie libre" },
    },
    position: {
      label: "Position",
      about:
        "L’endroit où la partie reprend, comme dans le téléchargement d’un joueur arrivé en cours de partie.",
      accepts: "un objet JSON avec hand, button, smallBlind, bigBlind et players",
      defaultText: "le début",
    },
    decimals: { label: "Décimales", about: "Avec 2, un jeton vaut un centime, et 150 s’affiche 1,50." },
    deal: {
      label: "Donne",
      about: "Les deux cartes de chacun à la première main.",
      accepts: "des cartes notées à l’anglaise, comme « As Kd », avec / entre deux joueurs",
      defaultText: "au hasard",
      needs: "deux cartes pour chaque joueur, sans doublon, comme As Kd / 2c 3c",
    },
    board: {
      label: "Tableau",
      about: "Les cartes communes de la première main, ou leur début.",
      accepts: "des cartes notées à l’anglaise, comme « As Kd »",
      defaultText: "au hasard",
      needs: "cinq cartes au plus, qui ne soient pas dans la donne, comme Qs Jh 9d",
    },
    deals: {
      label: "Donnes",
      about: "Les cartes de chaque main, comme dans une partie en ligne téléchargée.",
      accepts:
        "les cartes de chaque joueur puis le tableau, pour chaque main, comme « AsKd/????/Kh7h2c;9c9d/????/ »",
      defaultText: "au hasard",
    },
    recorded: {
      label: "Historique",
      about: "Ce qu’un historique de main ajoute aux autres options.",
      accepts: "un objet JSON avec minBet, posts, anteTrimming, unknownStacks, mucked ou winnings",
      defaultText: "aucun",
    },
  },
  tell,
  verdict,
  guide: [
    ["distribuer", "Commence la main suivante."],
    ["parole", "Reste dans le coup quand il n’y a rien à payer. Ou bien : p, x."],
    ["suivre", "Paie ce qui est dû, ou tout ce qu’il vous reste si c’est moins. Ou bien : voir, v, s."],
    ["se coucher", "Abandonne la main. Ou bien : passer, f."],
    ["relancer 12", "Porte votre total à 12 pour ce tour d’enchères. Ou bien : miser 12, r 12."],
    ["tapis", "Relance avec tous vos jetons, ou suit si aucune relance n’est permise."],
    ["recaver", "Quand vous n’avez plus de jetons, rachète votre tapis de départ."],
    ["renoncer", "Refuse la recave : la partie est finie pour vous."],
  ],
  moveNamed(typed) {
    const said = unaccented(typed).replace(/(?<=\d)\s(?=\d{3})/g, "");
    const spelling = BETS.find(([french]) => french.test(said));
    return spelling ? said.replace(...spelling) : typed;
  },
  unknownMove: (typed) =>
    /^(raise|bet|r)(?![a-z])/.test(typed)
      ? `Il faut un nombre entier de jetons, comme dans ${quoted("relancer 12")}.`
      : notAMove(typed, ["parole", "suivre", "se coucher", "relancer 12", "tapis", "distribuer"]),
  picture,
});

function picture(view: Holdem["view"], nameOf: NameOf): string[] {
  return pictureWith(view, nameOf, {
    amount: number,
    cards: cardsText,
    folded: "se couche",
    allIn: "tapis",
    bet: (amount) => `mise ${amount}`,
    board: (cards) => `Tableau : ${cards}`,
    pot: (amount) => `Pot : ${amount}`,
  });
}
