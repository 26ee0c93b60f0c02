import { decodeText, LIMITS, ParlourError } from "@parlour/core";
import { SIZE_LIMIT } from "@parlour/core/internal";

export function download(name: string, text: string, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Asks for a file, and calls `take` if one is chosen. */
export function chooseFile(take: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** A page holds a whole file in memory, so it takes no more than one record may have. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > LIMITS.recordBytes)
    throw new ParlourError("bad-record", `It is larger than ${SIZE_LIMIT}.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
