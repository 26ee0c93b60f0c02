import { readFileSync } from "node:fs";
import type { Metafile } from "esbuild";

/** A comment that names the libraries in a bundle, by licence. One without libraries gets none. */
export function creditsFor({ outputs }: Metafile): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const byLicence = new Map<string, Set<string>>();
  for (const folder of folders) {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) as {
      name: string;
      license: string;
    };
    // Lit comes in several packages.
    byLicence.set(license, new Set(byLicence.get(license)).add(name.replace(/^@?lit\b.*/, "lit")));
  }
  const lists = [...byLicence].map(([licence, names]) => `${[...names].join(", ")} (${licence})`);
  return lists.length > 0 ? `/*! Parlour, with ${lists.join("; ")} */\n` : "";
}
