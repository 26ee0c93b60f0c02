import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.ts";
import { GENERATED } from "./generated.ts";

for (const [path, generate] of Object.entries(GENERATED)) writeFileSync(join(ROOT, path), await generate());
