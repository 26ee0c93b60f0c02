import { ParlourError } from "../src/index.ts";

/** The code and message of the error that `action` throws. Any other ending fails the test. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof ParlourError) return `${error.code}: ${error.message}`;
    throw error;
  }
  throw new Error("Nothing was refused.");
}
