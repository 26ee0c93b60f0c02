// Node and browsers both have it, but the core takes the types of neither.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** By the byte-order mark, or else by the zero byte that UTF-16 puts beside a first letter. */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** A file's text, from UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
