// npm runs this when it installs Parlour from a git URL, and it builds the command that the root package ships.
// It is plain JavaScript, since nothing has been built yet.
import { spawnSync } from "node:child_process";
import process from "node:process";

const { npm_config_user_agent: installer = "", PARLOUR_PREPARING } = process.env;

// Under pnpm this is a checkout, whose own scripts do the building.
if (!installer.startsWith("pnpm") && !PARLOUR_PREPARING) {
  const env = {
    ...process.env,
    PARLOUR_PREPARING: "1",
    // pnpm then replaces the node_modules that npm made, without asking.
    CI: "true",
    // A global install hands these down, and pnpm would obey them.
    npm_config_global: "false",
    npm_config_location: "project",
  };
  const steps = [
    "install --frozen-lockfile --prod=false --filter=parlour --filter=@parlour/cli...",
    "--filter=@parlour/cli... run build",
  ];
  for (const step of steps) {
    const { status } = spawnSync(`npx -y pnpm@10 ${step}`, { env, shell: true, stdio: ["ignore", 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
}
