import { STATUS_CODES } from "node:http";
import { toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import type { Route } from "./route.ts";
import { ROUTES } from "./routes.ts";
import { FRAME, PROBLEM, STATE } from "./schemas.ts";
import { SEAT_ROUTES } from "./seat-routes.ts";

const SHARED = { State: STATE, Problem: PROBLEM, Frame: FRAME };
const ID = { name: "id", in: "path", required: true, schema: { type: "string" } };
const SEAT = { name: "seat", in: "path", required: true, schema: { type: "integer", minimum: 0 } };
const FREE_FORM_QUERY = {
  in: "query",
  style: "form",
  explode: true,
  schema: { type: "object", additionalProperties: { type: "string" } },
};

const LIVE = {
  summary: "A WebSocket that pushes each state, and takes moves.",
  description:
    'A browser gives its token by offering the subprotocols "parlour" and "token.<token>". The client sends a Frame. ' +
    'The server sends { type: "state", state, now }, and { type: "reply", id, problem } for each Frame.',
  parameters: [ID],
  security: [{ token: [] }, {}],
  responses: { 101: { description: STATUS_CODES[101] } },
};

export function openApiDocument(): object {
  const paths: Record<string, object> = { "/api/tables/{id}/live": { get: LIVE } };
  for (const route of [...ROUTES, ...SEAT_ROUTES]) {
    const path = route.url.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationFor(route) };
  }
  const schemas = Object.entries(SHARED).map(([name, schema]) => [name, jsonSchemaOf(schema)] as const);
  return {
    openapi: "3.1.0",
    info: { title: "Parlour", version: "1" },
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function operationFor(route: Route): object {
  const { url, summary, token, query, body, mayOmitBody, status, answer, refusals } = route;
  const response = (code: number, content: Route["answer"]): [number, object] => [
    code,
    { description: STATUS_CODES[code], content: contentOf(content) },
  ];
  const failures = [...refusals, ...(body ? [413] : []), 429, 503];
  return {
    summary,
    parameters: [
      ...(url.includes(":id") ? [ID] : []),
      ...(url.includes(":seat") ? [SEAT] : []),
      ...(query ? [{ ...query, ...FREE_FORM_QUERY }] : []),
    ],
    security: token && [{ token: [] }, ...(token === "optional" ? [{}] : [])],
    requestBody: body && { required: !mayOmitBody, content: contentOf(body) },
    responses: Object.fromEntries([
      response(status, answer),
      ...failures.map((code) => response(code, PROBLEM)),
    ]),
  };
}

function contentOf(content: Route["answer"]): object {
  if (typeof content === "string") return { [content]: {} };
  const [name] = Object.entries(SHARED).find(([, schema]) => schema === content) ?? [];
  return {
    "application/json": { schema: name ? { $ref: `#/components/schemas/${name}` } : jsonSchemaOf(content) },
  };
}

function jsonSchemaOf(schema: v.GenericSchema): object {
  return toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode: "output",
    ignoreActions: ["check", "trim"],
  });
}
