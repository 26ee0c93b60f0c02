import { typeset } from "@parlour/core/fr";
import { commonFrench } from "@parlour/table/internal";
import type { SharedCatalogue } from "../languages/catalogue.ts";
import { frameFrench } from "./frame.ts";
import { onlineFrench } from "./online.ts";
import { piecesFrench } from "./pieces.ts";

/** The books that belong to no game. A game carries its own French. */
export const french: SharedCatalogue = typeset({
  lang: "fr",
  ...commonFrench,
  ...frameFrench,
  ...piecesFrench,
  ...onlineFrench,
});
