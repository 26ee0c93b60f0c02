import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "@parlour/core";
import { ROOT } from "./checkout.ts";

type StateNode = Game["machine"]["root"];

/** The machine that says which match is on a page's table, as Mermaid. It draws only the transitions that change state. */
export async function matchChart(): Promise<string> {
  const module = pathToFileURL(join(ROOT, "packages/web-components/dist/modules/match/machine.js"));
  const { root, config } = ((await import(module.href)) as { matchMachine: Game["machine"] }).matchMachine;
  const lines = [
    'state "any state" as any',
    `[*] --> ${config.initial as string}`,
    ...arrowsFrom("any", root),
    ...Object.values(root.states).flatMap((node) => arrowsFrom(node.key, node)),
  ];
  return ["stateDiagram-v2", ...lines].join("\n  ");
}

function arrowsFrom(name: string, { always = [], transitions }: StateNode): string[] {
  return [...always, ...[...transitions.values()].flat()].flatMap(
    ({ target: [to] = [], eventType, guard }) => {
      const label = [String(eventType), typeof guard === "string" ? `[${guard}]` : ""].join(" ").trim();
      return to ? `${name} --> ${to.key}: ${label}` : [];
    },
  );
}
