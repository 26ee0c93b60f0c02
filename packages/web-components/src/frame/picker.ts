import type { Picking } from "@parlour/core";
import { completePick, leftToPick } from "@parlour/core/internal";
import type { Scene } from "./scene.ts";

/** What a person has picked so far, for a move such as `pass 3h 6h Qh`. */
export class Picker {
  readonly #redraw: () => void;
  /** Each item by the key of its card or button, since two of them may stand for the same item. */
  readonly #picked = new Map<string, string>();
  #pick: Picking | null = null;
  #decision = "";

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get count(): number {
    return this.#picked.size;
  }

  /** The whole move, once enough is picked. */
  get move(): string | null {
    const pick = this.#pick;
    return pick?.count === this.count ? completePick(pick, [...this.#picked.values()], () => 0) : null;
  }

  /** Call as each state is drawn. What is picked outlasts other seats' choices, and nothing else. */
  follow({ pick, seat, moment }: Pick<Scene, "pick" | "seat" | "moment">): void {
    const decision = JSON.stringify([seat, moment.askedAt, pick]);
    if (decision !== this.#decision) this.#picked.clear();
    [this.#pick, this.#decision] = [pick, decision];
  }

  has(key: string): boolean {
    return this.#picked.has(key);
  }

  /** One item too many takes the place of the earliest. */
  toggle(key: string, item: string): void {
    const [pick, picked] = [this.#pick, this.#picked];
    if (!pick) return;
    if (!picked.delete(key)) {
      const isLeft = leftToPick(pick, [...picked.values()]).includes(item);
      const earliest = [...picked].find(([, other]) => (isLeft ? picked.size >= pick.count : other === item));
      if (earliest) picked.delete(earliest[0]);
      picked.set(key, item);
    }
    this.#redraw();
  }
}
