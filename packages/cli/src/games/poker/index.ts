export { poker as default } from "@parlour/core";
export { screen } from "./screen.ts";
