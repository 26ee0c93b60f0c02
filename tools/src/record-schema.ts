import { games, type Game } from "@parlour/core";
import { recordSchema } from "@parlour/core/internal/engine";
import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";

/** What a schema gives once it has tidied its input. JSON Schema can't say "trim it first", or run a function. */
function converted(schema: GenericSchema): JsonSchema {
  return { ...toJsonSchema(schema, { typeMode: "output", errorMode: "ignore" }), $schema: undefined };
}

function clauseFor({ id, rules }: Game): JsonSchema {
  const options = rules.options.all.map(
    ({ name, about, schema }) => [name, { description: about, ...converted(schema) }] as const,
  );
  return {
    if: { properties: { game: { const: id } } },
    then: {
      properties: {
        options: { type: "object", properties: Object.fromEntries(options), additionalProperties: false },
      },
    },
  };
}

/** The JSON Schema of a record, from the schemas that check one. */
export function recordJsonSchema(): JsonSchema {
  return {
    ...converted(recordSchema),
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Parlour record",
    description: "The shape of a record as it is written. Only replaying it shows that its moves are legal.",
    allOf: games.map(clauseFor),
  };
}
