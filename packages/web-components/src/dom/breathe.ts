/** Short enough to leave the page its frames. */
const LONGEST_HOLD_MS = 12;

let breathedAt = 0;

/** A searching bot awaits this now and then, and so lets the page draw and answer meanwhile. */
export async function breathe(): Promise<void> {
  if (performance.now() - breathedAt < LONGEST_HOLD_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  breathedAt = performance.now();
}
