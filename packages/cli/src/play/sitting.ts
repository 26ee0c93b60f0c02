import type { TableClient } from "@parlour/table/internal";
import type { Console } from "../prompts/questions.ts";
import type { Narrator } from "./narrator.ts";

/** A terminal at a table, whether that is hosted here or on a server. */
export interface Sitting {
  readonly client: TableClient;
  readonly narrator: Narrator;
  readonly console: Console;
  /** Has the match saved to a new file from now on, or throws a `DataError`. Left out where a server keeps it. */
  readonly saveAs?: (path: string) => void;
}
