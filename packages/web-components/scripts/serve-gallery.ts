// Serves the built gallery to this computer alone: pnpm gallery

import { join } from "node:path";
import { context } from "esbuild";

const HOST = "127.0.0.1";

const server = await context({});
const { port } = await server.serve({ host: HOST, servedir: join(import.meta.dirname, "../dist/gallery") });
console.log(`The gallery is at http://${HOST}:${port}/ until you press Ctrl-C.`);
