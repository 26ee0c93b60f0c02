import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { freePort } from "../../../server/test/postgres.ts";
import { newFolder } from "./server-process.ts";

const MANUAL = new URL("../../../../docs/server.md", import.meta.url);
const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** A real nginx on loopback, with the manual's recipe. Only its ports and its certificate are changed. */
export async function startNginx(servers) {
  const [folder, port] = [newFolder(), await freePort()];
  const [certificate, key] = [join(folder, "fullchain.pem"), join(folder, "privkey.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-out", certificate, "-keyout", key], { stdio: "ignore" });

  const ports = servers.map(({ origin }) => new URL(origin).port);
  const recipe = /```nginx\n([^]*?)```/
    .exec(readFileSync(MANUAL, "utf8"))[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/(?<=server 127\.0\.0\.1:)\d+/g, () => ports.shift())
    .replaceAll("/etc/letsencrypt/live/play.example.org", folder);
  const paths = TEMPORARY.map((name) => `${name}_temp_path ${folder};`).join("");
  const settings = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths}\n${recipe} }`;
  writeFileSync(join(folder, "nginx.conf"), settings);

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    env,
    stdio: "inherit",
  });
  onTestFinished(() => nginx.kill("SIGKILL"));
  await vi.waitFor(() => once(connect(port, "127.0.0.1").end(), "connect"), 30_000);
  return { origin: `https://127.0.0.1:${port}`, certificate };
}
