import { ParlourError } from "../../basics/errors.ts";

// Node and browsers both have it, but the core takes the types of neither.
declare const TextDecoder: new (
  encoding: Encoding,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

const ZERO_BYTES =
  "The text has zero bytes, as UTF-16 without a byte-order mark has. Save the file as UTF-8.";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** With `hasMore`, a character may run on into the next call. Without it, the next call may begin with a byte-order mark. */
export type Decoder = (bytes: Uint8Array, hasMore?: boolean) => string;

/** UTF-8, unless the bytes begin with the byte-order mark of UTF-16, as PowerShell's files do. */
export function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

/** It refuses invalid bytes, since a seed with one letter replaced is another game. */
export function decoderFor(encoding: Encoding): Decoder {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes, hasMore = false) => {
    // Zero bytes are valid UTF-8, but no text has them, and any later error would hide the cause.
    if (encoding === "utf-8" && bytes.includes(0)) throw new ParlourError("bad-record", ZERO_BYTES);
    try {
      return decoder.decode(bytes, { stream: hasMore });
    } catch (cause) {
      const problem = `The text is not valid ${encoding.toUpperCase()}. Save the file as UTF-8.`;
      throw new ParlourError("bad-record", problem, { cause });
    }
  };
}

/** A file's text, from UTF-8, or from UTF-16 with a byte-order mark. Anything else is a `bad-record` error. */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(encodingOf(bytes))(bytes);
}
