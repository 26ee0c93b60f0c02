import { createRequire } from "node:module";
import type { AddressInfo, Server as Listener } from "node:net";
import { TIC_TAC_TOE } from "./boardgame-io.ts";

// A process of its own: boardgame.io's server, with its default store, which is in memory.

const { Server } = createRequire(import.meta.url)("boardgame.io/server") as {
  Server: (settings: object) => { run(settings: object): Promise<{ appServer: Listener }> };
};

// It hands `port` to Node's `listen` as it is, which is the only way to keep it on loopback.
const { appServer } = await Server({ games: [TIC_TAC_TOE], origins: false }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
