import { serverPhrases, TableError, type Allowance } from "@parlour/table/internal";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";

/** All but `maxBytes` are for each address. */
export interface Limits {
  /** In a request's body, or a frame. */
  readonly maxBytes: number;
  /** Opened in a minute. */
  readonly maxTables: number;
  /** In ten seconds, with seats taken and left, and rematches. */
  readonly maxMoves: number;
  /** In ten seconds: every request and frame. */
  readonly maxRequests: number;
  /** Sockets opened in a minute, and open at once. */
  readonly maxConnections: number;
}

const SECONDS: Record<Allowance, number> = { tables: 60, moves: 10, requests: 10, connections: 60 };

export class TooMany extends TableError {
  readonly secondsToWait: number;

  constructor(what: Allowance, secondsToWait: number) {
    super({ code: "too-many", ...serverPhrases.say("tooMany", what, secondsToWait) });
    this.secondsToWait = secondsToWait;
  }
}

/** What counts as one address. Whoever has one IPv6 address has its whole /64. */
export function addressOf({ ip }: { readonly ip: string }): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** Counts what each address has done, whether by request or by socket. */
export class Allowances {
  readonly #rates: Record<Allowance, RateLimiterMemory>;
  readonly #maxOpen: number;
  readonly #open = new Map<string, number>();

  constructor(limits: Limits) {
    const rate = (what: Allowance, points: number): RateLimiterMemory =>
      new RateLimiterMemory({ points, duration: SECONDS[what] });
    this.#rates = {
      tables: rate("tables", limits.maxTables),
      moves: rate("moves", limits.maxMoves),
      requests: rate("requests", limits.maxRequests),
      connections: rate("connections", limits.maxConnections),
    };
    this.#maxOpen = limits.maxConnections;
  }

  /** Throws `TooMany` once it is used up. */
  async spend(what: Allowance, address: string): Promise<void> {
    try {
      await this.#rates[what].consume(address);
    } catch (refusal) {
      throw new TooMany(what, Math.ceil((refusal as RateLimiterRes).msBeforeNext / 1000));
    }
  }

  /** Counts a socket as open until what this gives is called. */
  hold(address: string): () => void {
    const open = this.#open.get(address) ?? 0;
    if (open >= this.#maxOpen) throw new TooMany("connections", SECONDS.connections);
    this.#open.set(address, open + 1);
    return () => {
      const left = (this.#open.get(address) ?? 1) - 1;
      if (left > 0) this.#open.set(address, left);
      else this.#open.delete(address);
    };
  }
}
