import { defineConfig } from "vitest/config";
import quick from "./vitest.config.ts";

// These sweep every game and page, and take minutes.
export default defineConfig({ test: { ...quick.test, include: ["test/*.soak.ts"], maxWorkers: "100%" } });
