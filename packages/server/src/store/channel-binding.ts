import pg from "pg";

/** A client for `channel_binding=require`. pg alone binds where the server offers to, and otherwise logs in all the same. */
export class BindingClient extends pg.Client {
  constructor(settings?: pg.ClientConfig) {
    super(settings);
    const { connection } = this;
    let isBound = false;
    // These come before pg's own listeners, so no password is sent.
    const refuse = (): void => {
      connection.stream.destroy();
      connection.emit("error", new Error("channel_binding is required, and the server didn't use it"));
    };
    connection.on("authenticationCleartextPassword", refuse).on("authenticationMD5Password", refuse);
    connection.on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
      if (!this.ssl || !mechanisms.includes("SCRAM-SHA-256-PLUS")) refuse();
    });
    connection.on("authenticationSASLFinal", () => (isBound = true));
    // A server that skips the exchange may also skip saying that it is over.
    for (const message of ["authenticationOk", "readyForQuery"]) {
      connection.once(message, () => {
        if (!isBound) refuse();
      });
    }
  }
}
