import { vi } from "vitest";

// Test files share a process, so that Playwright and axe load once. Each still needs its own helpers, with their hooks.
vi.resetModules();
