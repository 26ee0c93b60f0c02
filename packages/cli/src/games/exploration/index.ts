export { exploration as default } from "@parlour/core";
export { phrases } from "./phrases.ts";
export { screen } from "./screen.ts";
