import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileProblem } from "../files/bytes.ts";
import { DATA_FOLDER } from "./data-folder.ts";

interface KeptSeat {
  readonly name: string;
  readonly token: string;
}

/** The seats that this user has taken at one table, a line each. A token goes only to the server that gave it. */
export class KeptSeats {
  readonly #path: string;

  constructor(link: string) {
    this.#path = join(DATA_FOLDER, "seats", `${encodeURIComponent(link)}.jsonl`);
  }

  /** The latest first. */
  get all(): KeptSeat[] {
    if (!existsSync(this.#path)) return [];
    const lines = readFileSync(this.#path, "utf8").split("\n").filter(Boolean);
    return lines.map((line) => JSON.parse(line) as KeptSeat).reverse();
  }

  /** The file is tried before `sit` is called, so that no seat is taken that can't be kept. */
  async add(name: string, sit: () => Promise<string>): Promise<string> {
    this.#append("");
    const token = await sit();
    this.#append(`${JSON.stringify({ name, token })}\n`);
    return token;
  }

  #append(text: string): void {
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      appendFileSync(this.#path, text, { mode: 0o600 });
    } catch (error) {
      throw fileProblem(this.#path, error);
    }
  }
}
