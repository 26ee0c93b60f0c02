import type { Game } from "@parlour/core";
import { outlineOf, type Arrow } from "@parlour/core/internal";
import { Command } from "commander";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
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

function mermaidOf(game: Game): string[] {
  const lines = outlineOf(game).flatMap(({ name, kind, isInitial, arrows }) => [
    idOf(name) !== name && `state "${name}" as ${idOf(name)}`,
    isInitial && `[*] --> ${idOf(name)}`,
    ...arrows.map((arrow, index) => drawArrow(arrow, arrows[index - 1])),
    kind === "final" && `${idOf(name)} --> [*]`,
  ]);
  return ["stateDiagram-v2", ...lines.flatMap((line) => (line ? `  ${line}` : []))];
}

/** Labelled "event [guard] / updates". */
function drawArrow({ from, to, event, guard, updates }: Arrow, previous: Arrow | undefined): string {
  const condition = guard ?? (previous?.event === event ? "else" : null);
  const parts = [event, condition && `[${condition}]`, updates.length > 0 && `/ ${updates.join(", ")}`];
  const label = parts.filter(Boolean).join(" ");
  return `${idOf(from)} --> ${idOf(to)}${label && `: ${label}`}`;
}

/** Mermaid's ids take no spaces or dashes. */
function idOf(state: string): string {
  return state.replace(/\W/g, "_");
}
