import fc from "fast-check";
import { expect } from "vitest";
import { piecesAreEqual } from "../src/testing/index.ts";

fc.configureGlobal({ seed: 1 });
expect.addEqualityTesters([piecesAreEqual]);
