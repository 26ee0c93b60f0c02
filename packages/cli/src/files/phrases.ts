import { phrasebook } from "@parlour/core";

/** What is wrong with a file. The capitals are the system's codes. */
export const filePhrases = phrasebook("files", {
  problem: (file: string, problem: string) => `${file}: ${problem}.`,
  standardInput: "standard input",
  readOnly: "it is read-only",
  noHome: "there is no home folder.",
  decomposedSeed: (place: string) =>
    `${place}: the seed is in decomposed Unicode (NFD). If an editor made it so, this is not the game that was played.`,
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
  EEXIST: "it exists already, and is never overwritten",
  ENOTDIR: "part of its path is not a folder",
  EFBIG: "it has grown larger than the system allows",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
});
