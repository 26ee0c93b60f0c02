import { typeset } from "@parlour/core/fr";
import { commonFrench } from "@parlour/table/internal";
import type { SharedCatalogue } from "../catalogue.ts";
import { playFrench } from "./play.ts";
import { screensFrench } from "./screens.ts";
import { setupFrench } from "./setup.ts";

export const french: SharedCatalogue = typeset({
  lang: "fr",
  ...commonFrench,
  ...playFrench,
  ...setupFrench,
  ...screensFrench,
});
