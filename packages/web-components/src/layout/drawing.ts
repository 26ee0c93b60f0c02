import type { Choices } from "./choices.ts";
import type { Scene } from "../frame/scene.ts";
import type { LayoutPhrases } from "./phrases.ts";

/** What every part of a layout is drawn with. */
export interface Drawing extends Scene {
  readonly say: LayoutPhrases;
  readonly choices: Choices;
  /** The key of the piece that has the focus, if one has. */
  readonly focused: string | undefined;
}
