import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { onPath } from "./on-path.ts";

// The headless shell opens a page in half the time, since it has no window to build.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The path of a Chromium. Where there is none it installs one, and throws only if that fails. */
export function ensureChromium(): string {
  const found = findChromium();
  if (found) return found;

  const hasApt = process.getuid?.() === 0 && onPath("apt-get") !== undefined;
  const installed = (hasApt ? installWithApt() : undefined) ?? installWithPlaywright();
  if (installed) return installed;
  const line = hasApt
    ? "apt-get update && apt-get install -y chromium-headless-shell"
    : "npx -y pnpm@10 --filter @parlour/web-components exec playwright-core install chromium";
  throw new Error(`Chromium could not be installed. Set CHROMIUM_PATH to one, or type:\n\n  ${line}\n`);
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: ensureChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (!setting)
    return [...NAMES.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path));
  const path = existsSync(setting) ? setting : onPath(setting);
  if (!path) throw new Error(`CHROMIUM_PATH is "${setting}", but there is no such file.`);
  return path;
}

function installWithApt(): string | undefined {
  console.log("No Chromium was found, so Debian's is being installed with apt-get.");
  run("apt-get", "update");
  run("apt-get", "install", "-y", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation");
  return findChromium();
}

function installWithPlaywright(): string | undefined {
  console.log("No Chromium was found, so Playwright's is being downloaded.");
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  return findChromium();
}

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
