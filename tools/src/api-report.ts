import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Extractor, ExtractorConfig, type ExtractorMessage } from "@microsoft/api-extractor";
import { games } from "@parlour/core";
import { fenced } from "./blocks.ts";
import { parlour, ROOT } from "./checkout.ts";

/** Every declaration that an entry point exports, and every type that those mention. */
export function libraryReport(packageName: string, declarations: string): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-api-"));
  const projectFolder = join(ROOT, "packages", packageName);
  const entry = join(projectFolder, declarations);
  const compilerOptions = {
    module: "NodeNext",
    target: "ES2022",
    lib: ["ES2023", "DOM"],
    types: [],
    skipLibCheck: true,
    strict: true,
  };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
  });
  try {
    const messageCallback = (message: ExtractorMessage): void => {
      message.handled = true;
    };
    Extractor.invoke(config, { localBuild: true, messageCallback });
    // Its notes on release tags and missing comments would bury the declarations.
    return readFileSync(join(folder, "report.api.md"), "utf8").replace(
      /^ *\/\/ (@public|\(undocumented\)|\(No @package).*\n/gm,
      "",
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Every command and flag, as help prints them. */
export function commandReport(): string {
  const help = parlour(["--help"]);
  const commands = [...help.matchAll(/^ {2}(?!help)(\w+) [[<]/gm)].map(([, name = ""]) =>
    parlour([name, "--help"]),
  );
  const options = games.map(({ id }) => parlour(["play", id, "--help"]).replace(/^[^]*(?=Options of)/, ""));
  return `## API report for the command\n\n${fenced("text", [help, ...commands, ...options].join("\n"))}\n`;
}
