export { hearts as default } from "@parlour/core";
