// For both frontends' French, which this is the common part of. Nothing that is loaded for English may import it.

export { commonFrench, type CommonBooks } from "./common-books.ts";
export { elementFrench, type ElementBooks } from "./element-books.ts";
export { refusals as refusalsFrench } from "./refusals.ts";
