import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import ts from "typescript";

// `defineGame` refuses most of XState's features, yet a bundler must keep them, because they hang off its classes.
// The classic scripts run only our own charts, so they do without. The ES modules use XState as it comes.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Functions that keep their name and lose their body. */
const EMPTIED = words(`
  createSpawner resolveReferencedActor spawnChild stopChild createErrorActorEvent
  sendTo raise log cancel enqueueActions emit
  transitionCompoundNode transitionParallelNode resolveHistoryDefaultTransition
  formatRouteTransitions matchesEventDescriptor resolveOutput getMachineOutput
  resolveHistoryReferencedState reviveContext attachDevTools getPersistedSnapshot
  isHistoryNode reviveHistoryValue isInFinalState isErrorActorEvent stopChildren getStateNodeById
  hasIntersection createDoneActorEvent toJSON _set _stop
  matches hasTag can getMeta schedule cancelAll
`);

/** Functions that would always give an empty list. */
const ALWAYS_NONE = words("invoke after getHistoryNodes");

/** Methods and properties that neither XState nor a session calls. */
const DROPPED = words(`
  definition toJSON provide resolveState microstep events ownEvents on select
  extend getAll emit stopChild cancel
`);

/** Fails the build if a name has gone, so that an upgrade of XState gets this list looked at. */
export function slimXState(): Plugin {
  const unseen = new Set([...EMPTIED, ...ALWAYS_NONE, ...DROPPED]);
  return {
    name: "slim-xstate",
    setup(bundler) {
      bundler.onLoad({ filter: /[\\/]xstate[\\/]dist[\\/]/ }, async ({ path }) => ({
        contents: slimmed(await readFile(path, "utf8"), (name) => unseen.delete(name)),
      }));
      bundler.onEnd(() => ({ errors: [...unseen].map((name) => ({ text: `XState has no "${name}".` })) }));
    },
  };
}

function slimmed(source: string, onSeen: (name: string) => void): string {
  let result = "";
  let copiedTo = 0;
  const replace = (name: string, node: ts.Node, text: string): void => {
    onSeen(name);
    result += source.slice(copiedTo, node.pos) + text;
    copiedTo = node.end + Number(ts.isPropertyAssignment(node) && source[node.end] === ",");
  };
  const visit = (node: ts.Node): void => {
    const { name = "", body, isMember } = functionAt(node) ?? {};
    if (isMember && DROPPED.includes(name)) replace(name, node, "");
    else if (body && EMPTIED.includes(name)) replace(name, body, "{}");
    else if (body && ALWAYS_NONE.includes(name)) replace(name, body, "{ return []; }");
    else ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("xstate.js", source, ts.ScriptTarget.Latest, true));
  return result + source.slice(copiedTo);
}

function functionAt(node: ts.Node): { name?: string; body?: ts.Node; isMember: boolean } | undefined {
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node)) {
    return { name: node.name?.text, body: node.body, isMember: false };
  }
  if (ts.isMethodDeclaration(node) || ts.isGetAccessor(node)) {
    return { name: node.name.getText(), body: node.body, isMember: true };
  }
  if (ts.isPropertyAssignment(node) && ts.isArrowFunction(node.initializer)) {
    return { name: node.name.getText(), body: node.initializer.body, isMember: true };
  }
  return undefined;
}
