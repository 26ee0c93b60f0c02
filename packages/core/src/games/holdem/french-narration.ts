import { at, UNKNOWN, type NameOf, type Outcome } from "../../authoring.ts";
import { counted, de, describeDecider, listed, nameOfHand, number, shortOf } from "../../fr.ts";
import type { Holdem, HoldemHappening } from "./types.ts";

type Of<Type> = HoldemHappening & { type: Type };

const POSTED = {
  ante: "une ante",
  "small-blind": "la petite blinde",
  "big-blind": "la grosse blinde",
  straddle: "une option",
  post: "une blinde d’entrée",
};
const STREETS = { flop: "Flop", turn: "Turn", river: "River" };

export function cardsText(codes: readonly string[]): string {
  return codes.map((code) => (code === UNKNOWN ? code : shortOf(code))).join(" ");
}

export function tell(happening: HoldemHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "hand-begun":
      return happening.isDead
        ? `Main ${number(happening.hand)} : le bouton est mort.`
        : `Main ${number(happening.hand)} : ${nameOf(happening.button)} a le bouton.`;
    case "doubled":
      return `Les blindes doublent, et passent à ${listed(happening.blinds.map((blind) => number(blind)))}.`;
    case "seat-changed":
      return tellChange(happening, nameOf(happening.seat));
    case "last-hand":
      return "C’est la dernière main.";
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

function tellChange({ change, chips }: Of<"seat-changed">, name: string): string {
  return {
    join: `${name} s’assoit avec un tapis de ${number(chips)}.`,
    leave: `${name} quitte la table.`,
    "sit-out": `${name} fait une pause.`,
    "sit-in": `${name} est de retour.`,
    rebuy: `${name} se recave de ${number(chips)}.`,
    decline: `${name} renonce à se recaver.`,
    "hand-over": `Les cartes ${de(name)} sont mises de côté.`,
  }[change];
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

export function verdict(
  { winners, reason, payoffs = [] }: Outcome,
  view: Holdem["view"],
  nameOf: NameOf,
): string {
  const [names, hands] = [listed(winners.map(nameOf)), counted(view.street ? view.hand : 0, "main")];
  const gain = number(Math.max(0, ...winners.map((seat) => view.nets[seat] ?? 0)));
  if (reason === "last-player") return `${names} gagne après ${hands}, faute d’adversaire à la table.`;
  if (winners.length === 0 && !view.options.recorded && [...payoffs, ...view.nets].some(Boolean))
    return `Après ${hands}, aucun des joueurs restés à la table n’est gagnant.`;
  if (winners.length === 0 && payoffs.some(Boolean))
    return `Après ${hands} et le prélèvement, personne n’est gagnant.`;
  if (winners.length === 0) return `Après ${hands}, chacun a son tapis de départ.`;
  if (reason === "last-standing")
    return `${names} rafle tous les jetons en ${hands}, pour un gain de ${gain}.`;
  return winners.length === 1
    ? `${names} gagne la partie, avec un gain de ${gain} après ${hands}.`
    : `${names} se partagent la victoire, avec un gain de ${gain} chacun après ${hands}.`;
}
