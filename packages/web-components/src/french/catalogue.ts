import { typeset } from "@parlour/core/internal/french";
import { commonFrench } from "@parlour/table/internal/french";
import type { Catalogue } from "../languages/catalogue.ts";
import { boardsFrench } from "./boards.ts";
import { frameFrench } from "./frame.ts";

export const french: Catalogue = typeset({ lang: "fr", ...commonFrench, ...frameFrench, ...boardsFrench });
