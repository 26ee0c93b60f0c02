import { Random, type Game } from "@parlour/core";

/** Whether `imagine` draws on `random`. A position that can be imagined without it is the real one. */
export function drawsOn(random: Random, imagine: () => void): boolean {
  const untouched = JSON.stringify(random);
  imagine();
  return JSON.stringify(random) !== untouched;
}

/** Whether a game that can imagine a position begins with anything hidden, chance included. */
export function hasSecrets(game: Game, options: object): boolean {
  const random = Random.seeded("any");
  return drawsOn(random, () => game.imagine(game.start({ options }).view(0), 0, random));
}

/** Whether a game is known to have no secrets, sealed choices or chance. In any other, what one seat sees is of use to another. */
export function hasPerfectInformation(game: Game, options: object = game.rules.options.resolve({})): boolean {
  const { rules } = game;
  if (rules.privateHands !== false || rules.waitingFor) return false;
  return rules.imagine !== undefined && !hasSecrets(game, options);
}
