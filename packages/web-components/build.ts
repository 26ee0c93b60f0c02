import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./scripts/bundle.ts";
import { manifest } from "./scripts/manifest.ts";
import { onePage } from "./scripts/one-page.ts";
import { elements } from "./site/elements.ts";

const HERE = import.meta.dirname;
const DIST = join(HERE, "dist");
/** Gzipped. This catches accidents, such as a library bundled by mistake, and is not a target. */
const MOST_KILOBYTES = { oneScript: 120, everything: 220 };
/** It makes a browser read the script as UTF-8, even for a page in UTF-16. */
const BYTE_ORDER_MARK = "\uFEFF";

async function writeScript(name: string, entry: string): Promise<string> {
  const script = await bundle(join(HERE, "src", entry));
  const file = BYTE_ORDER_MARK + script;
  await writeFile(join(DIST, name), file);

  const kilobytes = gzipSync(file).length / 1000;
  const mostKilobytes = name === "parlour.js" ? MOST_KILOBYTES.everything : MOST_KILOBYTES.oneScript;
  console.log(`${name}: ${kilobytes} kB gzipped`);
  if (kilobytes > mostKilobytes) {
    console.error(`${name} is over ${mostKilobytes} kB. Has something been bundled by mistake?`);
    process.exitCode = 1;
  }
  return script;
}

/** A folder that any static host can serve: the gallery's page, and every script and page that it offers. */
async function writeGallery(): Promise<void> {
  const site = join(DIST, "gallery");
  for (const name of await readdir(DIST)) await cp(join(DIST, name), join(site, name));
  await cp(join(HERE, "gallery"), site, { recursive: true, filter: (path) => !path.endsWith(".ts") });
  await writeFile(join(site, "gallery.js"), await bundle(join(HERE, "gallery/main.ts")));
  await writeFile(join(site, "gallery-fr.js"), await bundle(join(HERE, "gallery/french.ts")));
}

/** What `parlour serve` serves: the lobby, a table's page, and every script. */
async function writePages(): Promise<void> {
  const site = join(DIST, "pages");
  await cp(join(HERE, "pages"), site, { recursive: true, filter: (path) => !path.endsWith(".ts") });
  await cp(join(HERE, "gallery/icon.svg"), join(site, "icon.svg"));
  for (const { game } of elements)
    await cp(join(HERE, "src/games", game.id, "icon.svg"), join(site, `${game.id}-icon.svg`));
  for (const name of await readdir(DIST))
    if (name.endsWith(".js")) await cp(join(DIST, name), join(site, name));
  for (const page of ["lobby", "table", "missing"])
    await writeFile(join(site, `${page}.js`), await bundle(join(HERE, `pages/${page}.ts`)));
  await writeFile(join(site, "pages-fr.js"), await bundle(join(HERE, "pages/french.ts")));
}

await rm(DIST, { recursive: true, force: true });
await mkdir(DIST);
await writeScript("parlour.js", "index.ts");
for (const { game } of elements) {
  const { id, words } = game;
  const tag = `${id}-game`;
  const script = await writeScript(`${tag}.js`, `games/${id}/${tag}.ts`);
  await writeFile(
    join(DIST, `${tag}.html`),
    onePage(words.title, `<${tag} setup autofocus></${tag}>`, script),
  );
}
await writeScript("parlour-online.js", "online/index.ts");
await writeScript("parlour-languages.js", "languages/index.ts");
await writeScript("parlour-fr.js", "french/index.ts");
await writeGallery();
await writePages();
await writeFile(join(DIST, "custom-elements.json"), JSON.stringify(manifest(), null, 2));
