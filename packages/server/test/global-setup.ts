import { startPostgres } from "./postgres.ts";

export default async function setUp({ provide }) {
  if (!process.env.PARLOUR_TEST_POSTGRES) {
    console.log("Skipped: the server's tests on PostgreSQL, and the soaks. The script test:soak runs them.");
    return undefined;
  }
  const postgres = await startPostgres();
  provide("postgres", postgres.address);
  return postgres.remove;
}
