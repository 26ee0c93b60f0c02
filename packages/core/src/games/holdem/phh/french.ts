import { de, listed, number, quoted, typeset } from "../../../fr.ts";

const amounts = (list: readonly number[]): string => listed(list.map(number));

export const holdemHistories = typeset({
  stopsEarly: "Le résultat est inconnu : l’historique s’arrête avant la fin de la main.",
  noBoard: "Le résultat est inconnu : l’historique ne donne ni le tableau complet, ni le gagnant.",
  notShown: (names: readonly string[]) =>
    `Le résultat est inconnu : l’historique ne donne ni les cartes ${listed(names.map(de))}, ni le gagnant.`,
  rake: (paid: number, pot: number, rake: number) =>
    `L’historique verse ${number(paid)} sur un pot de ${number(pot)}, ce qui laisse ${number(rake)} de prélèvement.`,
  overruled: (paid: readonly number[], byRules: readonly number[]) =>
    `L’historique verse aux joueurs ${amounts(paid)}, comme indiqué. Ces règles verseraient ${amounts(byRules)}.`,
  misfit: (field: string) =>
    `Le champ ${quoted(field)} de l’historique ne peut pas venir de cette main : il est ignoré.`,
  unknownStacks: (standIn: number) =>
    `Un tapis noté « ? » ne figure pas dans l’historique. Dans un enregistrement de cette main, ${number(standIn)} en tient lieu. Les gains et les pertes n’en dépendent pas.`,
});
