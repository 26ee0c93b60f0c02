import { games, type Game } from "@parlour/core";
import { RECORD_FIELDS } from "@parlour/core/internal";
import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";

/** The record's own check of this is a function. */
const FORFEIT = v.strictObject({ seat: v.pipe(v.number(), v.integer(), v.minValue(0)), why: v.string() });

/** What a schema gives once it has tidied its input. JSON Schema can't say "trim it first", or run a function. */
function converted(schema: v.GenericSchema): JsonSchema {
  if (v.isOfType("lazy", schema)) {
    // It takes one choice, or a list of them.
    const { getter } = schema as v.LazySchema<v.GenericSchema>;
    return { anyOf: [converted(getter("")), { ...converted(getter([""])), minItems: 1 }] };
  }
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
    ...converted(v.strictObject({ ...RECORD_FIELDS, forfeit: v.optional(FORFEIT) })),
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Parlour record",
    description: "The shape of a record as it is written. Only replaying it shows that its moves are legal.",
    allOf: games.map(clauseFor),
  };
}
