import { join } from "node:path";
import { context } from "esbuild";
import { afterAll, beforeAll } from "vitest";
import { DIST, visit } from "./browser.ts";

export const FRENCH = { locale: "fr-CA" };

export const langOf = (page) => page.locator("html").getAttribute("lang");
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.locator(`.field [name="${name}"]`);

/** Serves the gallery while the tests around the call run. Its `address` is there once they begin. */
export function servedGallery() {
  const gallery = { address: "" };
  let server;
  beforeAll(async () => {
    server = await context({});
    const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir: join(DIST, "gallery") });
    gallery.address = `http://127.0.0.1:${port}/`;
  });
  afterAll(() => server.dispose());
  return gallery;
}

export async function choose(page, name, value) {
  await field(page, name).fill(value);
  await field(page, name).blur();
}

/** Of a page that may be refused, which the browser logs as an error. */
export async function visitLoosely(address, options) {
  const strict = await visit(address, options);
  const page = await strict.context().newPage();
  await strict.close();
  await page.goto(address);
  return page;
}

export async function sit(page, name) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[part~=sit]").click();
  await page.locator("[part=people]").getByText(`${name} (`).waitFor();
  return page;
}
