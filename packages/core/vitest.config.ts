import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { setupFiles: ["test/setup.ts"], isolate: false, testTimeout: 120_000 },
});
