import { unknownMove, type Notation } from "../../authoring.ts";

const ORDERS = ["high-first", "low-first", "shuffled"] as const;

export type CollectOrder = (typeof ORDERS)[number];
export type WarMove = "flip" | `collect ${CollectOrder}`;
export type WarEvent = { type: "flip" } | { type: "collect"; order: CollectOrder };

export const FLIP: readonly WarMove[] = Object.freeze(["flip"]);
export const COLLECTS: readonly WarMove[] = Object.freeze(ORDERS.map((order) => `collect ${order}` as const));

export const notation = {
  guide: [
    ["flip", "Everyone in the battle lays their next cards."],
    [
      "collect high-first",
      "With pickup choose: the highest of the won cards will come up first. Also: high.",
    ],
    ["collect low-first", "The lowest will come up first. Also: low."],
    ["collect shuffled", "The won cards are shuffled. Also: shuffled."],
  ],
  parse(text: string): WarEvent {
    if (text === "flip") return { type: "flip" };
    const wanted = text.replace(/^collect /, "").replace(" ", "-");
    const order = ORDERS.find((known) => known === wanted || known === `${wanted}-first`);
    if (!order) throw unknownMove(text, [...FLIP, ...COLLECTS]);
    return { type: "collect", order };
  },
  format: (event: WarEvent): WarMove => (event.type === "flip" ? "flip" : `collect ${event.order}`),
} satisfies Notation<{ event: WarEvent; move: WarMove }>;
