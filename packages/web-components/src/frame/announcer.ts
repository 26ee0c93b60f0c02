const QUIET_MS = 6000;

/** Chooses what the live region says, so that a game that plays itself doesn't bury a screen reader. */
export class Announcer {
  #text = "";
  #spokeAt = -Infinity;

  get text(): string {
    return this.#text;
  }

  /** What is said `inPassing` is dropped if something else was said just before. */
  say(sentences: readonly string[], inPassing: boolean): void {
    const now = performance.now();
    if (inPassing && now - this.#spokeAt < QUIET_MS) return;
    this.#text = sentences.join(" ").trim();
    this.#spokeAt = now;
  }
}
