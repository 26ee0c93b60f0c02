import { at, UNKNOWN, type NameOf, type Outcome, type Translation } from "../../authoring.ts";
import {
  counted,
  describeDecider,
  listed,
  nameOfHand,
  notAMove,
  number,
  quoted,
  shortOf,
  typeset,
  unaccented,
} from "../../fr.ts";
import { pictureWith } from "./picture.ts";
import { raiseInChips, whyRefused } from "./refusals.ts";
import type { Holdem, HoldemHappening } from "./types.ts";
import type { words } from "./words.ts";

type Of<Type> = HoldemHappening & { type: Type };

const MOVES = {
  check: "parole",
  call: "suivre",
  fold: "se coucher",
  raise: "relancer à",
  deal: "distribuer",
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
  [/^(faire )?tapis$/, "all in"],
  [/^(relancer?|miser?)( a)?(?![a-z])/, "raise"],
];

export const french = typeset<Translation<Holdem, typeof words>>({
  names: { shark: "Requin", tight: "Serré", caller: "Suiveur", raiser: "Relanceur" },
  title: "Texas hold’em",
  summary: "Du poker sans limite, pour des jetons : deux cartes chacun, et cinq en commun.",
  howToPlay: RULES,
  rulesInForce({ blinds, hands, decimals }) {
    const posted = blinds.filter((blind) => blind > 0).map((blind) => number(blind / 10 ** decimals));
    const stakes = posted.length > 0 ? `les blindes sont de ${listed(posted)}` : "il n’y a pas de blindes";
    return [...RULES, `Ici, ${stakes}, pour ${counted(hands, "main")} au plus.`];
  },
  question: ({ toCall, pot }, name) =>
    toCall > 0
      ? `${name}, il faut ${number(toCall)} pour suivre, et le pot est de ${number(pot)}. Que faites-vous ?`
      : `${name}, il n’y a rien à suivre, et le pot est de ${number(pot)}. Que faites-vous ?`,
  nameOfMove: (move) => move.replace(/[a-z]+/, (word) => MOVES[word as keyof typeof MOVES]),
  refusal(view, move) {
    const { toCall, leastRaise } = view;
    const raise = raiseInChips(view);
    const [min, max] = [number(raise.min), number(raise.max)];
    return {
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

function picture(view: Holdem["view"]): string[] {
  return pictureWith(view, {
    amount: number,
    cards: cardsText,
    seat: (place) => `Place ${place}`,
    folded: "se couche",
    allIn: "tapis",
    bet: (amount) => `mise ${amount}`,
    board: (cards) => `Tableau : ${cards}`,
    pot: (amount) => `Pot : ${amount}`,
  });
}

const POSTED = {
  ante: "une ante",
  "small-blind": "la petite blinde",
  "big-blind": "la grosse blinde",
  straddle: "une option",
  post: "une blinde d’entrée",
};
const STREETS = { flop: "Flop", turn: "Turn", river: "River" };

function cardsText(codes: readonly string[]): string {
  return codes.map((code) => (code === UNKNOWN ? code : shortOf(code))).join(" ");
}

function tell(happening: HoldemHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "hand-begun":
      return `Main ${number(happening.hand)} : ${nameOf(happening.button)} a le bouton.`;
    case "antes":
      return `Chacun pose une ante de ${number(happening.chips)}.`;
    case "posted": {
      const { seat, kind, chips, isAllIn } = happening;
      return `${nameOf(seat)} pose ${POSTED[kind]} de ${number(chips)}${isAllIn ? ", et est à tapis" : ""}.`;
    }
    case "dealt":
      return `${nameOf(happening.onlyFor)} reçoit ${cardsText(happening.cards)}.`;
    case "acted":
      return tellAction(happening, nameOf(happening.seat));
    case "returned":
      return `${nameOf(happening.seat)} reprend sa mise non suivie (${number(happening.chips)}).`;
    case "street":
      return `${STREETS[happening.street]} : ${cardsText(happening.cards)}. Le pot est de ${number(happening.pot)}.`;
    case "shown":
      return tellShown(happening, nameOf(happening.seat));
    case "awarded":
      return tellAward(happening, nameOf);
    case "out":
      return `${nameOf(happening.seat)} n’a plus de jetons.`;
  }
}

function tellAction({ kind, paid, bet, isAllIn }: Of<"acted">, name: string): string {
  const deed = {
    fold: "se couche",
    check: "fait parole",
    call: `suit pour ${number(paid)}`,
    bet: `mise ${number(bet)}`,
    raise: `relance à ${number(bet)}`,
  }[kind];
  return `${name} ${deed}${isAllIn ? ", et est à tapis" : ""}.`;
}

function tellShown({ cards, ranking }: Of<"shown">, name: string): string {
  if (cards.every((code) => code === UNKNOWN)) return `${name} ne montre pas ses cartes.`;
  if (!ranking) return `${name} montre ${cardsText(cards)}.`;
  return `${name} montre ${cardsText(cards)} : ${nameOfHand(ranking)} (${cardsText(ranking.best)}).`;
}

function tellAward(award: Of<"awarded">, nameOf: NameOf): string {
  const { number: place, of, chips, winners, shares, decider } = award;
  const side = of === 2 ? "le pot annexe" : `le pot annexe n° ${place}`;
  const pot = `${of === 1 ? "le pot" : place === 0 ? "le pot principal" : side} (${number(chips)})`;
  const result =
    winners.length === 1
      ? `${nameOf(at(winners, 0))} remporte ${pot}${shares[0] === chips ? "" : `, et prend ${number(at(shares, 0))} après prélèvement`}.`
      : `${listed(winners.map(nameOf))} se partagent ${pot}, et prennent ${listed(shares.map(number))}.`;
  return decider ? `${result} Tout se joue sur ${describeDecider(decider)}.` : result;
}

function verdict(
  { winners, reason, payoffs = [] }: Outcome,
  { hand }: Holdem["view"],
  nameOf: NameOf,
): string {
  const [names, hands] = [listed(winners.map(nameOf)), counted(hand, "main")];
  const gain = number(Math.max(0, ...payoffs));
  if (winners.length === 0 && payoffs.some(Boolean))
    return `Après ${hands} et le prélèvement, personne n’est gagnant.`;
  if (winners.length === 0) return `Après ${hands}, chacun a son tapis de départ.`;
  if (reason === "last-standing")
    return `${names} rafle tous les jetons en ${hands}, pour un gain de ${gain}.`;
  return winners.length === 1
    ? `${names} gagne la partie, avec un gain de ${gain} après ${hands}.`
    : `${names} se partagent la victoire, avec un gain de ${gain} chacun après ${hands}.`;
}
