export { Case, type CaseView, type SquareKind, type SquareView } from "./case.ts";
export { Border, Exit, Start } from "./edges.ts";
export { Empty } from "./empty.ts";
export { Mine } from "./mine.ts";
export { Obstacle } from "./obstacle.ts";
export { Passage } from "./passage.ts";
export { StonePile } from "./stone-pile.ts";
