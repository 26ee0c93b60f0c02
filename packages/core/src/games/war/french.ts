import { at, valueOfCode, type NameOf, type Outcome, type Translation } from "../../authoring.ts";
import {
  agreeing,
  counted,
  de,
  listed,
  number,
  pluralOfValue,
  theCard,
  typedMoves,
  typeset,
} from "../../fr.ts";
import type { WarLevel } from "./field/players.ts";
import type { War, WarHappening } from "./types.ts";
import type { words } from "./words.ts";

// What English calls a battle is "un pli". "La bataille" is the game, and the war that follows a tie.

const MOVES = {
  flip: "retourner",
  "collect high-first": "fortes",
  "collect low-first": "faibles",
  "collect shuffled": "mélangées",
};

export const french = typeset<Translation<War, typeof words>>({
  names: { "high-first": "Costaud", "low-first": "Modeste", shuffler: "Mélangeur" },
  title: "Bataille",
  summary: "Retournez une carte : la plus forte ramasse tout. En cas d’égalité, bataille !",
  howToPlay: rulesOf(null),
  rulesInForce: rulesOf,
  question: (_view, name) => `${name}, dans quel ordre ramassez-vous les cartes ?`,
  nameOfMove: (move) => MOVES[move],
  options: {
    players: {
      label: "Joueurs",
      about: "Le nombre de joueurs.",
      defaultText: "2, sauf si les niveaux ou la donne en indiquent plus",
    },
    levels: {
      label: "Niveaux",
      about: "Le rôle des deux et des jokers : un niveau pour tous, ou un par joueur.",
      needs:
        "beginner, intermediate ou advanced, une fois pour tous ou une fois par joueur, avec des / entre eux",
      choices: { beginner: "Débutant", intermediate: "Intermédiaire", advanced: "Avancé" },
    },
    pickup: {
      label: "Ramassage",
      about: "L’ordre dans lequel les cartes gagnées passent sous le paquet du gagnant.",
      choices: {
        shuffled: "Mélangé",
        "seat-order": "Ordre des places",
        "winner-first": "Gagnant d’abord",
        choose: "Au choix",
      },
    },
    until: {
      label: "Fin",
      about: "La partie s’arrête dès qu’un joueur n’a plus de cartes, ou quand un seul en a encore.",
      choices: { "first-out": "Premier éliminé", "last-standing": "Dernier en lice" },
    },
    maxBattles: {
      label: "Limite de plis",
      about: "Après ce nombre de plis, celui qui a le plus de cartes gagne.",
    },
    deal: {
      label: "Donne",
      about: "Une donne imposée : les cartes de chacun, en partant du dessus.",
      accepts: "des cartes notées à l’anglaise, comme « As Kd », avec / entre deux joueurs",
      defaultText: "au hasard",
      needs: "des cartes pour chaque joueur, sans doublon, comme As Kd / 2c 3c",
    },
    spoils: {
      label: "Butin",
      about: "Les cartes qui restent d’une donne imposée.",
      accepts: "des cartes notées à l’anglaise, comme « As Kd »",
      defaultText: "aucun",
      needs: "une donne imposée, et des cartes qui n’y soient pas, comme Ts Th",
    },
  },
  tell,
  verdict,
  guide: [
    ["retourner", "Chaque joueur en lice pose ses cartes suivantes."],
    ["fortes", "Si le ramassage est au choix : les plus fortes des cartes gagnées sortiront d’abord."],
    ["faibles", "Les plus faibles sortiront d’abord."],
    ["mélangées", "Les cartes gagnées sont mélangées."],
  ],
  ...typedMoves(MOVES),
});

function rulesOf(options: War["options"] | null): string[] {
  const has = (level: WarLevel): boolean => options?.levels.includes(level) ?? true;
  const pickups = {
    shuffled: "Les cartes gagnées sont mélangées, puis passent sous le paquet.",
    "seat-order": "Les cartes gagnées passent sous le paquet dans l’ordre des places.",
    "winner-first": "Les cartes gagnées passent sous le paquet, celles du gagnant d’abord.",
    choose: "Le gagnant choisit l’ordre dans lequel les cartes gagnées passent sous son paquet.",
  };
  const endings = {
    "first-out": "dès qu’un joueur n’a plus de cartes",
    "last-standing": "quand un seul joueur a encore des cartes",
  };
  const ending = options
    ? endings[options.until]
    : `${endings["first-out"]} (ou, en option, quand un seul en a)`;
  return [
    "Les cartes sont réparties en paquets égaux, face cachée, et celles qui restent forment le butin. À chaque pli, " +
      "chacun retourne une carte, et la plus forte ramasse tout. L’as est le plus fort, et les couleurs ne comptent pas.",
    "Si les plus fortes sont égales, il y a bataille : chacun de ces joueurs pose trois cartes face cachée et une face " +
      "visible, et la plus forte remporte le tout, butin compris. Qui manque de cartes retourne sa dernière, et qui " +
      "n’en a plus garde celle qui est déjà visible.",
    has("intermediate") &&
      "Le deux d’un joueur intermédiaire déclenche une bataille contre toute carte plus forte.",
    has("advanced") &&
      "Le deux d’un joueur avancé déclenche une bataille contre toute carte plus forte, et ses jokers posés face cachée " +
        "sont des espions, qui gagnent la bataille d’office. Un joker visible est la carte la plus faible. Si deux " +
        "espions se rencontrent, ou si seuls des jokers sont visibles, c’est l’impasse, et chacun reprend ses cartes.",
    options && pickups[options.pickup],
    `La partie s’arrête ${ending}, ou ${options ? `après ${counted(options.maxBattles, "pli")}` : "à la limite de plis"}. ` +
      "Celui qui a le plus de cartes gagne. Si une position déjà vue revient, la partie est nulle.",
  ].filter((paragraph) => typeof paragraph === "string");
}

const ORDERS = {
  "high-first": ", les plus fortes d’abord",
  "low-first": ", les plus faibles d’abord",
  shuffled: ", en les mélangeant",
};

function tell(happening: WarHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "dealt":
      return tellDeal(happening, nameOf);
    case "turned-up": {
      const cards = happening.showing.map(
        ({ seat, card }, index) => `${nameOf(seat)}${index === 0 ? " retourne" : ""} ${theCard(card)}`,
      );
      return `Pli ${number(happening.battle)} : ${listed(cards)}.`;
    }
    case "war-cards": {
      const { faceDown, seat, card } = happening;
      if (faceDown === 0) return `${nameOf(seat)} retourne sa dernière carte, ${theCard(card)}.`;
      return `${nameOf(seat)} pose ${counted(faceDown, "carte")} face cachée et retourne ${theCard(card)}.`;
    }
    case "card-stands":
      return `${nameOf(happening.seat)} n’a plus rien à poser, et garde ${theCard(happening.card)}.`;
    case "war":
      return tellWar(happening, nameOf);
    case "won":
      return `${nameOf(happening.seat)} l’emporte avec ${theCard(happening.card)}.`;
    case "spy":
      return `Un espion ! ${nameOf(happening.seat)} a posé un joker face cachée, et gagne la bataille d’office.`;
    case "spies-meet":
      return `Impasse : ${listed(happening.seats.map(nameOf))} ont chacun posé un espion.`;
    case "only-jokers":
      return "Impasse : seuls des jokers sont visibles.";
    case "collected": {
      const { seat, cards, spoils, order } = happening;
      const andSpoils = spoils > 0 ? ` et ${spoils} du butin` : "";
      return `${nameOf(seat)} ramasse ${counted(cards, "carte")}${andSpoils}${order ? ORDERS[order] : ""}.`;
    }
    case "taken-back":
      return "Chacun reprend ses cartes.";
    case "abandoned":
      return `Les joueurs en lice n’ont plus de quoi se battre : ${happening.cards} cartes rejoignent le butin.`;
    case "out":
      return `${nameOf(happening.seat)} n’a plus de cartes.`;
  }
}

function tellDeal({ cardCounts, spoils }: WarHappening & { type: "dealt" }, nameOf: NameOf): string {
  const deal =
    new Set(cardCounts).size === 1
      ? `Chaque joueur reçoit ${counted(at(cardCounts, 0), "carte")}.`
      : `${listed(cardCounts.map((count, seat) => `${nameOf(seat)} reçoit ${counted(count, "carte")}`))}.`;
  return spoils > 0
    ? `${deal} Qui gagne la première bataille prend le butin : ${counted(spoils, "carte")}.`
    : deal;
}

function tellWar({ contenders, tied, twos }: WarHappening & { type: "war" }, nameOf: NameOf): string {
  const sentences = ["Bataille !"];
  if (tied[0]) {
    const values = pluralOfValue(valueOfCode(tied[0].card));
    sentences.push(`${listed(tied.map(({ seat }) => nameOf(seat)))} sont à égalité avec des ${values}.`);
  }
  if (twos.length > 0) {
    const others = contenders.filter((seat) => !twos.includes(seat));
    const owners = listed(twos.map((seat) => de(nameOf(seat))));
    const forces = agreeing(twos.length, `Le deux ${owners} déclenche`, `Les deux ${owners} déclenchent`);
    sentences.push(
      `${forces} une bataille d’office${tied[0] ? "" : ` contre ${listed(others.map(nameOf))}`}.`,
    );
  }
  return sentences.join(" ");
}

function verdict({ winners, reason }: Outcome, { battles, cardCounts }: War["view"], nameOf: NameOf): string {
  const after = `${reason === "battle-limit" ? "à la limite de" : "après"} ${counted(battles, "pli")}`;
  if (reason === "cycle") return `Partie nulle ${after} : les cartes sont revenues à une position déjà vue.`;
  const most = counted(Math.max(...cardCounts), "carte");
  if (winners.length === 0) return `Partie nulle ${after}, avec ${most} chacun.`;
  const names = listed(winners.map(nameOf));
  return winners.length === 1
    ? `${names} gagne la partie avec ${most}, ${after}.`
    : `${names} se partagent la victoire avec ${most} chacun, ${after}.`;
}
