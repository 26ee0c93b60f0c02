import { defineConfig } from "vitest/config";

// These take minutes. The online ones need PostgreSQL and nginx to be installed.
export default defineConfig({
  test: {
    include: ["test/**/*.soak.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
