/** Thrown on a bot's behalf by whatever watches over it. The message is the whole reason for the forfeit. */
export class Foul extends Error {}
