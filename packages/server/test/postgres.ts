import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

/** Where Debian keeps the server's programs, which it leaves off the PATH. */
const DEBIAN = "/usr/lib/postgresql";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await promisify(server.close.bind(server))();
  return port;
}

function run(program, ...words) {
  const path = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).sort().at(-1), "bin", program) : program;
  // PostgreSQL refuses to run as root.
  const [first, ...rest] = [
    ...(process.getuid() === 0 ? ["runuser", "-u", "postgres", "--"] : []),
    path,
    ...words,
  ];
  return promisify(execFile)(first, rest, { cwd: tmpdir() });
}

/** A real PostgreSQL of its own, on loopback, in a temporary folder. `files` are written to its data folder, by name. */
export async function startPostgres(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-postgres-"));
  chmodSync(folder, 0o777);
  const [data, port] = [join(folder, "data"), await freePort()];
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", settings);
  // As a crash would: with no checkpoint, and no word to its clients.
  const crash = () => run("pg_ctl", "stop", "-w", "-D", data, "-m", "immediate");
  await run("initdb", "-A", "trust", "-U", "parlour", "-E", "UTF8", "--no-sync", data);
  const { uid, gid } = statSync(data);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    chownSync(join(data, name), uid, gid);
  }
  await start();
  return {
    address: `postgres://parlour@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: () => crash().finally(() => rmSync(folder, { recursive: true })),
  };
}

export async function query(address, text) {
  const client = new pg.Client(address);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** The address of a new, empty database beside the one at `address`. */
export async function emptyDatabase(address, settings = "") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(address, `create database ${name} ${settings}`);
  return new URL(name, address).href;
}
