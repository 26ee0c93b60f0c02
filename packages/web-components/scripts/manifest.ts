import { capitalised } from "@parlour/core";
import type { CustomElementDeclaration, Module, Package } from "custom-elements-manifest";
import packageJson from "../package.json" with { type: "json" };
import { elements } from "../site/elements.ts";
import { EVENTS, EVERY_GAME, LAYOUT_STYLING, OTHERS, type Property, type Reference } from "./reference.ts";

/** The custom elements manifest. An analyser of the source would miss the options, which games declare as data. */
export function manifest(): Package {
  const ofGames = elements.map((element) => {
    const { id } = element.game;
    const path = packageJson.exports["./*-game"].replaceAll("*", id);
    return moduleFor(`${id}-game`, path, referenceOf(element));
  });
  const others = Object.entries(OTHERS).map(([tag, reference]) => moduleFor(tag, exportOf(tag), reference));
  return { schemaVersion: "2.1.0", modules: [...ofGames, ...others] };
}

function referenceOf(element: (typeof elements)[number]): Reference {
  const { rules, words } = element.game;
  const styling = "styling" in element ? element.styling : LAYOUT_STYLING;
  const options = rules.options.all.map(({ name, flag, about, accepts, min }): [string, Property] => [
    name,
    {
      attribute: flag,
      type: min === undefined ? "string" : "number",
      about: `${about} It takes ${accepts}.`,
    },
  ]);
  return {
    ...EVERY_GAME,
    about: words.summary,
    properties: { ...Object.fromEntries(options), ...EVERY_GAME.properties },
    parts: [...EVERY_GAME.parts, ...styling.parts.split(" ")],
    customProperties: [...EVERY_GAME.customProperties, ...styling.customProperties.split(" ")],
  };
}

function exportOf(tag: string): string {
  const exported: Partial<Record<string, string>> = packageJson.exports;
  const path = exported[`./${tag}`];
  if (!path) throw new Error(`package.json doesn't export "./${tag}".`);
  return path;
}

function moduleFor(tag: string, exportedPath: string, reference: Reference): Module {
  const path = exportedPath.replace("./", "");
  const name = tag.split("-").map(capitalised).join("");
  const declaration = { name, module: path };
  return {
    kind: "javascript-module",
    path,
    declarations: [declarationOf(name, tag, reference)],
    exports: [
      { kind: "js", name, declaration },
      { kind: "custom-element-definition", name: tag, declaration },
    ],
  };
}

function declarationOf(name: string, tagName: string, reference: Reference): CustomElementDeclaration {
  const properties = Object.entries(reference.properties);
  return {
    kind: "class",
    customElement: true,
    name,
    tagName,
    description: reference.about,
    attributes: properties.flatMap(([fieldName, { attribute, type, about }]) =>
      attribute ? { name: attribute, fieldName, type: { text: type }, description: about } : [],
    ),
    members: [
      ...properties.map(([name, { type, about, isReadOnly }]) => ({
        kind: "field" as const,
        name,
        type: { text: type },
        description: about,
        readonly: isReadOnly,
      })),
      ...Object.entries(reference.methods ?? {}).map(([name, { about, takes = {}, returns }]) => ({
        kind: "method" as const,
        name,
        description: about,
        parameters: Object.entries(takes).map(([name, text]) => ({ name, type: { text } })),
        return: { type: { text: returns } },
      })),
    ],
    events: reference.events.map((name) => {
      const [detail, description] = EVENTS[name];
      return { name, description, type: { text: `CustomEvent<${detail}>` } };
    }),
    cssParts: reference.parts.map((name) => ({ name })),
    cssProperties: reference.customProperties.map((name) => ({ name: `--parlour-${name}` })),
  };
}
