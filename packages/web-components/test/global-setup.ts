import { ensureChromium } from "../scripts/chromium.ts";

/** Runs before any test file, so that Chromium is installed at most once. */
export function setup() {
  process.env.CHROMIUM_PATH = ensureChromium();
}
