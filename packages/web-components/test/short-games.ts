import { hearts, Session } from "@parlour/core";
import { open } from "./browser.ts";

const times = (count, item) => Array(count).fill(item);

/** The first hand of Hearts whose last card is the first seat's, up to that card. */
function lastTrickOfHearts() {
  for (let seed = 0; ; seed++) {
    const seats = ["human", ...times(3, "dodger")];
    const session = new Session(hearts, {
      options: { hands: 1, passing: "never" },
      seats,
      seed: String(seed),
    });
    while (session.moveCount < 52) session.play(session.moves[0]);
    if (session.toMove === 0) return { record: session.record, moves: session.moves };
  }
}

/** Opens a page, and takes up the short game where it has a `record` to begin from. */
export async function openShort(id, body, options) {
  const page = await open(body, options);
  const { record } = SHORT_GAMES[id];
  if (record) await page.evaluate((record) => void (game.record = record), record);
  return page;
}

/** A short game of each kind: its moves, what to click for each, and the keys that play it from the top of the page. */
export const SHORT_GAMES = {
  war: {
    attributes: `deal="As Ks / 2c 3c"`,
    moves: times(2, "flip"),
    keys: ["Tab", "Enter", "Space"],
  },
  dice: {
    attributes: `counter="2" seed="3"`,
    moves: times(5, "roll"),
    keys: ["Tab", ...times(5, "Enter")],
  },
  "tic-tac-toe": {
    attributes: `seats="human,human"`,
    moves: ["b2", "b1", "a1", "a2", "c3"],
    target: (page, square) => page.getByRole("gridcell", { name: square }),
    keys: "Tab Enter ArrowUp Space Home Enter ArrowDown Enter ArrowDown End Enter".split(" "),
  },
  exploration: {
    attributes: `map=". * . / . #1 ." stones="2"`,
    moves: ["walk right", "throw right", "walk right", "walk down-right", "walk right"],
    keys: "Tab ArrowRight Enter Shift+KeyD KeyD KeyC ArrowRight Space".split(" "),
  },
  "high-card": {
    attributes: `cards="5" seed="7"`,
    moves: times(3, "deal"),
    keys: ["Tab", "Tab", ...times(3, "Enter")],
  },
  poker: {
    attributes: `seed="7"`,
    moves: times(10, "deal"),
    keys: ["Tab", "Tab", ...times(10, "Enter")],
  },
  hearts: {
    attributes: "",
    ...lastTrickOfHearts(),
    target: (page) => page.getByRole("toolbar").getByRole("button"),
    keys: ["Tab", "Enter"],
  },
  holdem: {
    attributes: `stacks="1" hands="1" seed="7"`,
    moves: ["deal"],
    keys: ["Tab", "Tab", "Enter"],
  },
};
