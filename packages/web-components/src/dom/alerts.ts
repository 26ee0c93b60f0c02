import type { Said } from "@parlour/core";
import { html, type LitElement } from "lit";
import { fire, type GameErrorDetail } from "./events.ts";
import { languageOf } from "./language.ts";

/** A bad setting stays until it is put right, a refusal until the next change, and storage until it works. */
type Kind = "setting" | "refusal" | "storage";

type Problem = GameErrorDetail & Said;

/** What is wrong in an element: shown in it, and fired from it as `game-error`. */
export class Alerts {
  readonly #host: LitElement;
  readonly #problems: Partial<Record<Kind, Problem | null>> = {};

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Has the element drawn again. Null clears it. A problem that lasts is fired once, but a refusal each time that it is made. */
  note(kind: Kind, problem: Problem | null): void {
    const isNew = problem?.message !== this.#problems[kind]?.message;
    this.#problems[kind] = problem;
    this.#host.requestUpdate();
    if (problem && (isNew || kind === "refusal")) void this.#fire(problem);
  }

  /** The most pressing problem, or null. */
  render(): unknown {
    const { setting, refusal, storage } = this.#problems;
    const problem = setting ?? refusal ?? storage;
    return problem ? html`<p part="error" role="alert">${languageOf(this.#host).reword(problem)}</p>` : null;
  }

  /** What is wrong from the start waits for the page's scripts, which have yet to add their listeners. */
  async #fire(problem: Problem): Promise<void> {
    if (!this.#host.hasUpdated && document.readyState !== "complete") {
      await new Promise((resolve) => {
        addEventListener("DOMContentLoaded", resolve);
        // For a script that came after that.
        addEventListener("load", resolve);
      });
    }
    fire(this.#host, "game-error", { code: problem.code, message: languageOf(this.#host).reword(problem) });
  }
}
