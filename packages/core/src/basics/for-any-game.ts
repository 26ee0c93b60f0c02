/**
 * False only in the script of one built-in game that has no amounts or payoffs, and no secrets between its players. Its bundler
 * defines the global, and then leaves out what that script has no use for.
 */
export const FOR_ANY_GAME = !(globalThis as { PARLOUR_OPEN_GAME?: boolean }).PARLOUR_OPEN_GAME;
