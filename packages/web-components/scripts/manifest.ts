import { games, type Game } from "@parlour/core";
import { capitalised } from "@parlour/core/internal";
import type { CustomElementDeclaration, Module, Package } from "custom-elements-manifest";
import packageJson from "../package.json" with { type: "json" };
import { EVENTS, EVERY_GAME, OF_GAME, OTHERS, type Property, type Reference } from "./reference.ts";

/** The custom elements manifest. An analyser of the source would miss the options, which games declare as data. */
export function manifest(): Package {
  const references = [
    ...games.map((game) => [`${game.id}-game`, referenceOf(game)] as const),
    ...Object.entries(OTHERS),
  ];
  return { schemaVersion: "2.1.0", modules: references.map(([tag, reference]) => moduleFor(tag, reference)) };
}

function referenceOf({ id, rules, words }: Game): Reference {
  const options = rules.options.all.map(({ name, flag, about, accepts, min }): [string, Property] => [
    name,
    {
      attribute: flag,
      type: min === undefined ? "string" : "number",
      about: `${about} It takes ${accepts}.`,
    },
  ]);
  const own = OF_GAME[id];
  if (!own) throw new Error(`scripts/reference.ts doesn't list the parts of "${id}".`);
  return {
    ...EVERY_GAME,
    about: words.summary,
    properties: { ...Object.fromEntries(options), ...EVERY_GAME.properties },
    parts: [...EVERY_GAME.parts, ...own.parts],
    customProperties: [...EVERY_GAME.customProperties, ...own.customProperties],
  };
}

function moduleFor(tag: string, reference: Reference): Module {
  const exported: Partial<Record<string, string>> = packageJson.exports;
  const path = exported[`./${tag}`]?.replace("./", "");
  if (!path) throw new Error(`package.json doesn't export "./${tag}".`);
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
