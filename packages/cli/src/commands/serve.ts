import { optionError, quoted } from "@parlour/core";
import { flagFor } from "@parlour/core/internal";
import { Command, Option } from "commander";
import { commaList, wholeNumber } from "./flags/values.ts";
import type { OtherLanguages, ServeFlags } from "../online/serving.ts";

const MOST = 1_000_000_000;

export function serveCommand(otherLanguages: OtherLanguages): Command {
  return new Command("serve")
    .summary("Host tables for friends to join.")
    .description("Host tables for friends to join, in a browser or with parlour join.")
    .addOption(numberFlag("port", "The port to listen on. 0 takes any.", 7275, 0, 65_535))
    .option("--host <address>", "The address to listen on. 0.0.0.0 lets other machines in.", "127.0.0.1")
    .addOption(
      new Option(
        "--database <where>",
        "A file, or a postgres:// address. Default: a file in your data folder.",
      ).env("PARLOUR_DATABASE"),
    )
    .option("--origins <list>", "The sites that may embed its tables, or * for any.", origins, [])
    .option(
      "--game <module>",
      "A game of your own. Repeat it for more.",
      (path, paths: string[]) => [...paths, path],
      [],
    )
    .option(
      "--element <script>",
      "A bundled script that defines the element of such a game. Repeat it for more.",
      (path, paths: string[]) => [...paths, path],
      [],
    )
    .option(
      "--keep-days <number>",
      "Deletes any table that has been idle this long. 0 deletes none. Default: only those that never began, after 30.",
      wholeNumber("keepDays", 0, MOST),
    )
    .option("--trust-proxy", "Believes the X-Forwarded headers of one proxy in front.")
    .addOption(numberFlag("pause", "Milliseconds before a bot moves.", 700, 0, 60_000))
    .addOption(numberFlag("maxBytes", "The biggest request or frame.", 16_384, 256))
    .addOption(numberFlag("maxTables", "New tables from one address in a minute.", 60, 1))
    .addOption(numberFlag("maxMoves", "Moves from one address in ten seconds.", 2500, 1))
    .addOption(numberFlag("maxRequests", "Requests and frames from one address in ten seconds.", 10_000, 1))
    .addOption(numberFlag("maxConnections", "Sockets from one address: new in a minute, and open.", 1000, 1))
    .action(async (flags: ServeFlags) => {
      const { serve } = await import("../online/serving.ts");
      await serve(flags, otherLanguages);
    });
}

function numberFlag(name: string, meaning: string, usual: number, min: number, max = MOST): Option {
  return new Option(`--${flagFor(name)} <number>`, meaning)
    .default(usual)
    .argParser(wholeNumber(name, min, max));
}

function origins(list: string): string[] {
  return commaList(list).map((site) => {
    const origin = site === "*" ? site : URL.parse(site)?.origin;
    if (origin && origin !== "null") return origin;
    throw optionError("origins", `${quoted(site)} is not a site's address, such as https://example.org.`);
  });
}
