import type { GameTypes } from "@parlour/core";
import type { Scene } from "../frame/scene.ts";

/** As much of a scene as a layout is drawn with. The server's page has this much of a game whose code it lacks. */
export type LayoutScene = Omit<Scene<GameTypes>, "view" | "opening">;
