import { defineConfig } from "vitest/config";

// These take minutes, and need PostgreSQL and nginx to be installed.
export default defineConfig({
  test: {
    include: ["test/online/*.soak.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 60_000,
  },
});
