import type { Game } from "@parlour/core";
import { Command } from "commander";
import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { findGame, GAME_ARGUMENT } from "../flags/find-game.ts";
import { stdout } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";

export function chartCommand(): Command {
  return new Command("chart")
    .description("Print a game's statechart as Mermaid.")
    .argument("<game>", GAME_ARGUMENT)
    .action(async (word: string) => {
      stdout.write(
        `${mermaidOf(await findGame(word))
          .map(printable)
          .join("\n")}\n`,
      );
    });
}

function mermaidOf({ machine: { root } }: Game): string[] {
  const states = Object.values(root.states) as AnyStateNode[];
  const lines = [
    ...states
      .filter((state) => idOf(state) !== state.key)
      .map((state) => `state "${state.key}" as ${idOf(state)}`),
    ...root.initial.target.map((state) => `[*] --> ${idOf(state)}`),
    ...states.flatMap((state) => [
      ...[...state.transitions].flatMap(([event, transitions]) => arrows(event, transitions)),
      ...arrows("", state.always ?? []),
      ...(state.type === "final" ? [`${idOf(state)} --> [*]`] : []),
    ]),
  ];
  return ["stateDiagram-v2", ...lines.map((line) => `  ${line}`)];
}

/** Labelled "event [guard] / updates". A chart that `defineGame` accepts names all of them, and has no others. */
function arrows(event: string, transitions: readonly AnyTransitionDefinition[]): string[] {
  return transitions.flatMap(({ source, target = [], guard, actions }, index) => {
    const condition = guard === undefined ? index > 0 && "[else]" : `[${nameOf(guard)}]`;
    const updates = actions.length > 0 && `/ ${actions.map(nameOf).join(", ")}`;
    const label = [event, condition, updates].filter(Boolean).join(" ");
    return target.map((state) => `${idOf(source)} --> ${idOf(state)}${label && `: ${label}`}`);
  });
}

function nameOf(guardOrUpdate: unknown): string {
  return typeof guardOrUpdate === "string" ? guardOrUpdate : (guardOrUpdate as { type: string }).type;
}

/** Mermaid's ids take no spaces or dashes. */
function idOf({ key }: AnyStateNode): string {
  return key.replace(/\W/g, "_");
}
