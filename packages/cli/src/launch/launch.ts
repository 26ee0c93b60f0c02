import { join } from "node:path";
import { requireCached } from "./code-cache.ts";

requireCached(join(import.meta.dirname, "main.cjs"));
