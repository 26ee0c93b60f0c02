import { typeset } from "@parlour/core/fr";
import { commonFrench } from "@parlour/table/internal";
import type { Catalogue } from "../languages/catalogue.ts";
import { boardsFrench } from "./boards.ts";
import { frameFrench } from "./frame.ts";
import { onlineFrench } from "./online.ts";

export const french: Catalogue = typeset({
  lang: "fr",
  ...commonFrench,
  ...frameFrench,
  ...boardsFrench,
  ...onlineFrench,
});
