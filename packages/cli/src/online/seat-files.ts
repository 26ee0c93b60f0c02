import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ServerApi, type SeatStorage, type TableAddress } from "@parlour/table/internal";
import { fileProblem } from "../files/bytes.ts";
import { DATA_FOLDER } from "./data-folder.ts";

/** This user's seats, in a file for each table. It is named by the table's link, so a token goes only to that server. */
export const seatFiles: SeatStorage = {
  read: (address) => withFile(address, (path) => (existsSync(path) ? readFileSync(path, "utf8") : "")),
  append(address, text) {
    withFile(address, (path) => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      appendFileSync(path, text, { mode: 0o600 });
    });
  },
  remove(address) {
    withFile(address, (path) => {
      rmSync(path, { force: true });
    });
  },
};

function withFile<Result>({ server, table }: TableAddress, use: (path: string) => Result): Result {
  const path = join(DATA_FOLDER, "seats", `${encodeURIComponent(new ServerApi(server).linkTo(table))}.jsonl`);
  try {
    return use(path);
  } catch (error) {
    throw fileProblem(path, error);
  }
}
