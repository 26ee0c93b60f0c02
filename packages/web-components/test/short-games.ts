const times = (count, item) => Array(count).fill(item);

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
  holdem: {
    attributes: `stacks="1" hands="1" seed="7"`,
    moves: ["deal"],
    keys: ["Tab", "Tab", "Enter"],
  },
};
