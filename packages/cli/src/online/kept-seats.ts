import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileProblem } from "../files/bytes.ts";
import { DATA_FOLDER } from "./data-folder.ts";

interface KeptSeat {
  readonly name: string;
  readonly token: string;
}

/** The seats that this user has taken at one table, a line each. A token goes only to that table's server. */
export class KeptSeats {
  readonly #path: string;

  constructor(link: string) {
    this.#path = join(DATA_FOLDER, "seats", `${encodeURIComponent(link)}.jsonl`);
  }

  /** The latest first. */
  get all(): KeptSeat[] {
    if (!existsSync(this.#path)) return [];
    // A line that a full disk cut short is passed over, since its seat was never asked for.
    const lines = readFileSync(this.#path, "utf8")
      .split("\n")
      .filter((line) => /"token":"[\w-]+"\}$/.test(line));
    return lines.map((line) => JSON.parse(line) as KeptSeat).reverse();
  }

  /** Makes and keeps a token before its seat is asked for, so that the seat is found again if the answer is lost. */
  add(name: string): string {
    const token = crypto.randomUUID();
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      appendFileSync(this.#path, `\n${JSON.stringify({ name, token })}`, { mode: 0o600 });
    } catch (error) {
      throw fileProblem(this.#path, error);
    }
    return token;
  }
}
