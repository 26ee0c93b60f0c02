import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { CompiledQuery } from "kysely";
import { afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../src/store/database.ts";
import { query, startPostgres } from "./postgres.ts";
import { newFolder, POSTGRES, runSql } from "./servers.ts";

const run = promisify(execFile);
const USES_TLS = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";
const ACCESS = [
  "host all parlour 127.0.0.1/32 trust",
  "hostssl all only_tls 127.0.0.1/32 trust",
  "hostnossl all only_plain,changing 127.0.0.1/32 trust",
  "hostssl all +promoted 127.0.0.1/32 trust",
  "host all with_password 127.0.0.1/32 scram-sha-256",
  "host all in_clear 127.0.0.1/32 password",
  "hostssl all certified 127.0.0.1/32 cert",
];

const asParlour = (address) =>
  runSql(address, [USES_TLS]).then(
    ([{ ssl }]) => (ssl ? "tls" : "plain"),
    () => "refused",
  );
const asPsql = (address) =>
  run("psql", ["-XAtwc", USES_TLS, address]).then(
    ({ stdout }) => (stdout.trim() === "t" ? "tls" : "plain"),
    () => "refused",
  );

describe.skipIf(!POSTGRES)("sslmode means what it does in psql", () => {
  let folder, port;
  const file = (name) => join(folder, name);
  const at = (user, host, settings) =>
    `postgres://${user}@${host}:${port}/postgres?${settings.replace(/\w+\.(crt|key)/g, file)}`;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "parlour-tls-"));
    for (const [name, subject] of Object.entries({
      server: "localhost",
      other: "other",
      client: "certified",
    })) {
      const key = [
        "-newkey",
        "ec",
        "-pkeyopt",
        "ec_paramgen_curve:P-256",
        "-nodes",
        "-keyout",
        file(`${name}.key`),
      ];
      await run("openssl", ["req", "-x509", ...key, "-subj", `/CN=${subject}`, "-out", file(`${name}.crt`)]);
    }
    const postgres = await startPostgres({
      ...Object.fromEntries(
        ["server.crt", "server.key", "client.crt"].map((name) => [name, readFileSync(file(name))]),
      ),
      "postgresql.auto.conf": "ssl = on\nssl_ca_file = 'client.crt'\n",
      "pg_hba.conf": ACCESS.join("\n"),
    });
    ({ port } = new URL(postgres.address));
    for (const user of ["only_tls", "only_plain", "certified", "with_password", "in_clear"])
      await query(postgres.address, `create role ${user} superuser login password 'word'`);
    return () => postgres.remove().finally(() => rmSync(folder, { recursive: true }));
  });
  beforeEach(() => void vi.stubEnv("HOME", newFolder()));
  afterEach(() => void vi.unstubAllEnvs());

  async function expectOfBoth(address, expected) {
    expect({ parlour: await asParlour(address), psql: await asPsql(address) }).toEqual({
      parlour: expected,
      psql: expected,
    });
  }

  test.each([
    ["parlour", "127.0.0.1", "", "tls"],
    ["only_plain", "127.0.0.1", "", "plain"],
    ["parlour", "127.0.0.1", "sslmode=disable", "plain"],
    ["only_tls", "127.0.0.1", "sslmode=disable", "refused"],
    ["parlour", "127.0.0.1", "sslmode=allow", "plain"],
    ["only_tls", "127.0.0.1", "sslmode=allow", "tls"],
    ["parlour", "127.0.0.1", "sslmode=prefer", "tls"],
    ["parlour", "127.0.0.1", "sslmode=prefer&sslrootcert=other.crt", "plain"],
    ["parlour", "127.0.0.1", "sslmode=require", "tls"],
    ["parlour", "127.0.0.1", "ssl=true", "tls"],
    ["only_plain", "127.0.0.1", "sslmode=require", "refused"],
    ["parlour", "127.0.0.1", "sslmode=require&sslrootcert=server.crt", "tls"],
    ["parlour", "127.0.0.1", "sslmode=require&sslrootcert=other.crt", "refused"],
    ["parlour", "127.0.0.1", "sslmode=verify-ca", "refused"],
    ["parlour", "127.0.0.1", "sslmode=verify-ca&sslrootcert=server.crt", "tls"],
    ["parlour", "127.0.0.1", "sslmode=verify-ca&sslrootcert=other.crt", "refused"],
    ["parlour", "127.0.0.1", "sslmode=verify-full&sslrootcert=server.crt", "refused"],
    ["parlour", "localhost", "sslmode=verify-full&sslrootcert=server.crt", "tls"],
    ["parlour", "localhost", "sslmode=verify-full", "refused"],
    ["parlour", "localhost", "sslmode=verify-full&sslrootcert=system", "refused"],
    ["parlour", "127.0.0.1", "sslmode=", "refused"],
    ["parlour", "127.0.0.1", "sslmode=disable&ssl=true", "tls"],
    ["with_password:word", "127.0.0.1", "", "tls"],
    ["with_password:word", "127.0.0.1", "sslmode=disable", "plain"],
    ["with_password:word", "127.0.0.1", "channel_binding=require", "tls"],
    ["with_password:word", "127.0.0.1", "sslmode=disable&channel_binding=require", "refused"],
    ["in_clear:word", "127.0.0.1", "sslmode=require", "tls"],
    ["in_clear:word", "127.0.0.1", "sslmode=require&channel_binding=require", "refused"],
    ["parlour", "127.0.0.1", "channel_binding=require", "refused"],
    ["certified", "127.0.0.1", "sslmode=require", "refused"],
    ["certified", "127.0.0.1", "sslcert=client.crt&sslkey=client.key", "tls"],
  ])("%s at %s with '%s': %s", (user, host, settings, expected) =>
    expectOfBoth(at(user, host, settings), expected),
  );

  test.each([
    ["sslmode=verify-full", /needs sslrootcert.* or sslrootcert=system/],
    ["sslmode=require&sslrootcert=missing.crt", /the file for sslrootcert can't be read/],
    ["requiressl=1", /can't honour requiressl/],
    ["ssl_min_protocol_version=TLSv1.3", /can't honour ssl_min_protocol_version.*PGSSLMINPROTOCOLVERSION/],
    ["channel_binding=require", /channel_binding is required/],
  ])("'%s' is refused with the reason", (settings, reason) =>
    expect(runSql(at("parlour", "localhost", settings), [])).rejects.toThrow(reason),
  );

  test("prefer chooses for each connection, so it follows a server that changes", async () => {
    const admin = at("parlour", "127.0.0.1", "sslmode=disable");
    await query(admin, "create role changing superuser login; create role promoted");
    const { kysely } = await openDatabase(at("changing", "127.0.0.1", ""));
    onTestFinished(() => kysely.destroy());
    const usesTls = async () => (await kysely.executeQuery(CompiledQuery.raw(USES_TLS))).rows[0].ssl;
    expect(await usesTls()).toBe(false);
    await query(admin, "grant promoted to changing");
    await query(admin, "select pg_terminate_backend(pid) from pg_stat_activity where usename = 'changing'");
    await expect.poll(usesTls).toBe(true);
  });

  test("at a server without TLS", async () => {
    await expectOfBoth(`${POSTGRES}?sslmode=prefer`, "plain");
    await expectOfBoth(`${POSTGRES}?sslmode=require`, "refused");
    await expect(runSql(new URL("missing", POSTGRES).href, [])).rejects.toThrow(
      /used: database "missing" does not exist\.$/,
    );
  });

  test("from PGSSLMODE, unless the address has its own", async () => {
    vi.stubEnv("PGSSLMODE", "disable");
    await expectOfBoth(at("parlour", "127.0.0.1", ""), "plain");
    await expectOfBoth(at("parlour", "127.0.0.1", "sslmode=require"), "tls");
  });

  test("with the authority in ~/.postgresql/root.crt", async () => {
    const usual = join(process.env.HOME, ".postgresql");
    mkdirSync(usual);
    copyFileSync(file("server.crt"), join(usual, "root.crt"));
    await expectOfBoth(at("parlour", "localhost", "sslmode=verify-full"), "tls");
  });
});
