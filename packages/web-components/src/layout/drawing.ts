import type { Choices } from "./choices.ts";
import type { LayoutScene } from "./layout-scene.ts";
import type { LayoutPhrases } from "./phrases.ts";

/** What every part of a layout is drawn with. */
export interface Drawing extends LayoutScene {
  readonly say: LayoutPhrases;
  readonly choices: Choices;
  /** The key of the piece that has the focus, if one has. */
  readonly focused: string | undefined;
}
