import { Foul } from "@parlour/bots/internal";
import { ParlourError } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { DataError } from "../../terminal/errors.ts";

/** The functions that a thread offers. */
export type Service<Offered> = Record<keyof Offered, (request: never) => Promise<unknown>>;

export type ToThread =
  | { readonly type: "call"; readonly id: number; readonly name: string; readonly request: unknown }
  | { readonly type: "close"; readonly isHurried: boolean };

export type FromThread =
  | { readonly type: "returned"; readonly id: number; readonly value: unknown }
  | { readonly type: "threw"; readonly id: number; readonly error: PackedError }
  | { readonly type: "needs-time"; readonly milliseconds: number }
  /** Something went wrong that no call is to blame for. */
  | { readonly type: "stray"; readonly owner: string; readonly problem: string; readonly isFatal: boolean };

/** The classes that decide how an error is told. A clone between threads would lose ours. */
const KINDS = { Foul, DataError, TypeError };

interface PackedError {
  readonly kind: keyof typeof KINDS | undefined;
  readonly code: ParlourError["code"] | undefined;
  readonly message: string;
  readonly stack: string | undefined;
}

export function packError(error: unknown): PackedError {
  return {
    kind: (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((kind) => error instanceof KINDS[kind]),
    code: error instanceof ParlourError ? error.code : undefined,
    message: messageOf(error),
    stack: error instanceof Error ? error.stack : undefined,
  };
}

export function unpackError({ kind, code, message, stack }: PackedError): Error {
  const error = code ? new ParlourError(code, message) : new (kind ? KINDS[kind] : Error)(message);
  return Object.assign(error, { stack });
}
