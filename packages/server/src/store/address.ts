import { optionError } from "@parlour/core";

/** Begins with `/`, `./`, `../` or a drive, with either slash. */
const CLEARLY_A_PATH = /^(\.{0,2}|[a-z]:)[/\\]/i;
/** As in `mysql://…`, `host=…`, `me@host`, `:memory:`, or a variable that was never expanded. */
const LIKE_AN_ADDRESS = /[:=@]|^\$/;

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address);
}

/** Refuses what was meant as an address, and would become a file of that name. */
export function checkFileName(name: string): void {
  if (CLEARLY_A_PATH.test(name) ? !name.includes("://") : !LIKE_AN_ADDRESS.test(name)) return;
  throw badAddress(
    "it takes a file, or an address such as postgres://user@host/name, and this looks like another kind of address. " +
      "If it is a file, begin it with ./",
  );
}

/** `problem` must quote nothing of the address, any part of which may be a password. */
export function badAddress(problem: string): Error {
  return optionError("database", problem);
}
