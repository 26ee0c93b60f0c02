import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*.test.ts"],
    globalSetup: "test/global-setup.ts",
    // These tests often wait for a page, so one more worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    setupFiles: "test/fresh-helpers.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
