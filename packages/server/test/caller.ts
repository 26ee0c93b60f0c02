import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";

export const PAIR = { game: "tic-tac-toe", seats: ["human", "human"] };
export const X_WINS = ["a1", "a2", "b1", "b2", "c1"];

/** Speaks to the server at `origin` as any program would. */
export function callerOf(origin) {
  async function call(path, { token, body, method = body === undefined ? "GET" : "POST", headers } = {}) {
    const answer = await fetch(origin + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await answer.text();
    const isJson = answer.headers.get("content-type")?.startsWith("application/json;");
    return { status: answer.status, headers: answer.headers, text, data: isJson ? JSON.parse(text) : null };
  }

  function tableAt(id, tokens = []) {
    const path = `/api/tables/${id}`;
    return {
      id,
      path,
      tokens,
      state: async (seat) => (await call(path, { token: tokens[seat] })).data,
      move: (seat, move, at) => call(`${path}/moves`, { token: tokens[seat], body: { move, at } }),
      rematch: (seat, at) => call(`${path}/rematch`, { token: tokens[seat], body: { at } }),
      ask: (seat, method, under, body) => call(path + under, { token: tokens[seat], method, body }),
      leave: (seat) => call(`${path}/seats/mine`, { token: tokens[seat], method: "DELETE" }),
      records: async (seat) =>
        (await call(`${path}/records`, { token: tokens[seat] })).text
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line)),
      async sit(name) {
        const answer = await call(`${path}/seats`, { body: { name } });
        if (answer.status === 201) tokens[answer.data.seat] = answer.data.token;
        return answer;
      },
      watch: (seat, options) => openSocket(`${origin}${path}/live`, tokens[seat], options),
    };
  }

  async function open(plan = PAIR) {
    const { status, data, text } = await call("/api/tables", { body: plan });
    expect(status, text).toBe(201);
    return tableAt(data.id);
  }

  /** A table with someone in every seat. */
  async function begin(plan = PAIR) {
    const table = await open(plan);
    for (const [seat, who] of plan.seats.entries()) if (who === "human") await table.sit(`Person ${seat}`);
    return table;
  }

  return { origin, call, open, begin, same: ({ id, tokens }) => tableAt(id, tokens) };
}

async function openSocket(address, token, options) {
  const socket = new WebSocket(address, ["parlour", ...(token ? [`token.${token}`] : [])], options);
  const [texts, states, waiting] = [[], [], []];
  socket.on("message", (data) => {
    const frame = JSON.parse(texts[texts.push(String(data)) - 1]);
    if (frame.type === "state") states.push(frame.state);
    else waiting.shift()?.(frame);
  });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await Promise.all([once(socket, "open"), once(socket, "message")]);
  onTestFinished(() => socket.terminate());
  return {
    socket,
    texts,
    states,
    closed,
    latest: () => states.at(-1),
    /** Gives the reply's problem. */
    async send(frame) {
      socket.send(typeof frame === "string" || frame instanceof Uint8Array ? frame : JSON.stringify(frame));
      return (await new Promise((resolve) => waiting.push(resolve))).problem;
    },
  };
}

export async function playAll(table, moves, from = 0) {
  for (const [index, move] of moves.entries())
    expect((await table.move(index % 2, move, from + index)).status).toBe(200);
}

export async function statuses(answers) {
  return (await Promise.all(answers)).map(({ status }) => status).sort();
}
