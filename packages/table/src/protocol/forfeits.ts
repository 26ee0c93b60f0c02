/** Why a person forfeits at an online table. A record holds these sentences in every language, so they never change. */
export const FORFEITS = { outOfTime: "Their time ran out.", left: "They left the table." };
