import { typeset } from "@parlour/core/internal/french";
import { elementFrench } from "@parlour/table/internal/french";
import type { Catalogue } from "../languages/catalogue.ts";
import { boardsFrench } from "./boards.ts";
import { frameFrench } from "./frame.ts";
import { onlineFrench } from "./online.ts";

export const french: Catalogue = typeset({
  lang: "fr",
  ...elementFrench,
  ...frameFrench,
  ...boardsFrench,
  ...onlineFrench,
});
