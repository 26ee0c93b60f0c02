import { startPostgres } from "./postgres.ts";

export default async function setUp({ provide, config }) {
  if (config.mode !== "postgres") {
    console.log("Skipped: the server's tests on PostgreSQL, and the soaks. The script test:online runs them.");
    return undefined;
  }
  const postgres = await startPostgres();
  provide("postgres", postgres.address);
  return postgres.remove;
}
