import { phrasebook } from "@parlour/core";

/** Trouble with the browser's storage. The English names the attribute, for the page's author. */
export const storagePhrases = phrasebook("storage", {
  full: "storage-key: the browser's storage is full, so this game isn't kept.",
  blocked: "storage-key: the browser's storage is blocked, so this game isn't kept.",
  inUse: "storage-key: another game is using it, so this one is kept under Earlier matches.",
  /** The `cause` is always in English. */
  unreadable: (cause: string) =>
    `storage-key: what is kept there can't be read, and is left as it is. ${cause}`,
});
