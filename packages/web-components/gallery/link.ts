import { LIMITS, ParlourError, type GameRecord } from "@parlour/core";
import { matchText } from "@parlour/table/internal";
import { SIZE_LIMIT } from "@parlour/core/internal";
import { textOf } from "../src/dom/record-files.ts";

// A link carries a match in its fragment, which a browser sends to no server: JSON, deflated, in URL-safe Base64.

export const LINK_PREFIX = "#record=";

export async function fragmentFor(records: readonly GameRecord[]): Promise<string> {
  const deflated = new Blob([matchText(records)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text that a fragment carries. Throws a `bad-record` error. */
export async function textInFragment(fragment: string): Promise<string> {
  const base64 = fragment.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return await textWithinLimit(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
  } catch (error) {
    if (error instanceof ParlourError) throw error;
    throw new ParlourError("bad-record", "It is cut off or damaged.", { cause: error });
  }
}

/** A short link can inflate to any size, so it is measured on the way. */
async function textWithinLimit(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LIMITS.recordBytes) throw new ParlourError("bad-record", `It holds more than ${SIZE_LIMIT}.`);
    chunks.push(read.value);
  }
  return textOf(new Blob(chunks));
}
