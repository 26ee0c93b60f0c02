import { io, type Socket } from "socket.io-client";
import { post, type Pair } from "../server-process.ts";
import type { State } from "./boardgame-io.ts";

const NAME = "default";

function next(socket: Socket, event: string): Promise<State> {
  return new Promise((resolve) =>
    socket.once(event, (_: string, state: State) => {
      resolve(state);
    }),
  );
}

/** Speaks its wire protocol, as its own client does, but without polling first. */
export async function boardgameIoPair(origin: string): Promise<Pair> {
  const { matchID } = await post<{ matchID: string }>(`${origin}/games/${NAME}/create`, { numPlayers: 2 });
  const seats: { socket: Socket; playerID: string; credentials: string }[] = [];
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
      `${origin}/games/${NAME}/${matchID}/join`,
      { playerID, playerName: playerID },
    );
    const socket = io(`${origin}/${NAME}`, { transports: ["websocket"], forceNew: true });
    await next(socket.emit("sync", matchID, playerID, credentials, 2), "sync");
    seats.push({ socket, playerID, credentials });
  }
  let stateID = 0;
  return {
    async mark(square) {
      const { socket, playerID, credentials } = seats[stateID % 2] ?? {};
      const action = { type: "MAKE_MOVE", payload: { type: "mark", args: [square], playerID, credentials } };
      socket?.emit("update", action, stateID++, matchID, playerID);
      const states = await Promise.all(seats.map((seat) => next(seat.socket, "update")));
      return states.every(({ ctx }) => ctx.gameover);
    },
    close() {
      for (const { socket } of seats) socket.close();
    },
  };
}
