import { TIME_TO_LOOK_MS } from "@parlour/core/internal";
import type { TableClient } from "@parlour/table/internal";

/** Keeps a press from answering a decision that has only just appeared, such as a Check that has turned into a Call. */
export class PressGuard {
  readonly #redraw: () => void;
  #seen: { readonly client: TableClient; readonly at: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether a button or key is down that went down before the decision could be seen. */
  #beganTooSoon = false;
  #isDown = false;
  #earlyPress: Event | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** While it is, the buttons have their new labels, and are off. */
  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  /** Whether the code that asks was set off by a press that came too soon. A script's own call never is. */
  get isPressTooSoon(): boolean {
    return (this.#earlyPress?.eventPhase ?? Event.NONE) !== Event.NONE;
  }

  /** Call as each state is drawn. It starts the wait if somebody else has just brought a decision about. */
  follow(client: TableClient): void {
    const { askedAt: at, seat, toMove, moves, lastMove } = client.state;
    const seen = this.#seen;
    if (seen?.client === client && seen.at === at) return;
    this.expect(client);
    if (seen?.client !== client || toMove === null || moves.length === 0 || lastMove?.seat === seat) return;
    this.#beganTooSoon = this.#isDown;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#redraw();
    }, TIME_TO_LOOK_MS);
  }

  /** Takes the client's state as no surprise, since it came at once from what was done on this page. */
  expect(client: TableClient): void {
    if (this.#seen?.client === client && this.#seen.at === client.state.askedAt) return;
    this.#seen = { client, at: client.state.askedAt };
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Sees each `pointerdown`, `keydown` and `click` before its target does. */
  watch(event: Event): void {
    const isClick = event.type === "click";
    if (!isClick && !(event as KeyboardEvent).repeat) this.#beganTooSoon = this.isWaiting;
    // A square or a card is the same one whatever has just happened.
    const isPiece = (event.target as Element).closest("[role=gridcell], [part~=piece]") !== null;
    this.#earlyPress = (this.isWaiting || this.#beganTooSoon) && !isPiece ? event : undefined;
    this.#isDown = event.type === "pointerdown" || (event as KeyboardEvent).key === " ";
    if (isClick) this.#beganTooSoon = false;
  }
}
