import { IncomingMessage, type ServerOptions } from "node:http";

/** Node 20 takes every offer to upgrade for a WebSocket's. Java and curl offer HTTP/2, and expect a plain answer. */
class WebSocketsOnly extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}

/** For Node's server. A request that hasn't arrived whole after `timeLimit` milliseconds is cut. */
export function httpOptions(timeLimit: number): ServerOptions {
  return {
    IncomingMessage: WebSocketsOnly,
    // Node holds a body to the longer of these two, and looks only as often as the third says.
    requestTimeout: timeLimit,
    headersTimeout: timeLimit,
    connectionsCheckingInterval: Math.ceil(timeLimit / 15),
  };
}
