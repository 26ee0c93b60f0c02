import { typedGamesFrench, typeset } from "@parlour/core/internal/french";
import { commonFrench } from "@parlour/table/internal/french";
import type { Catalogue } from "../languages/catalogue.ts";
import { playFrench } from "./play.ts";
import { screensFrench } from "./screens.ts";
import { setupFrench } from "./setup.ts";

export const french: Catalogue = typeset({
  lang: "fr",
  ...commonFrench,
  ...typedGamesFrench,
  ...playFrench,
  ...setupFrench,
  ...screensFrench,
});
