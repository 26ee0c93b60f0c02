const X_WINS = ["a1", "a2", "b1", "b2", "c1"];
const O_WINS = ["a1", "a2", "b1", "b2", "c3", "c2"];

const games = (...lines) =>
  lines.map((moves) => ({
    version: 1,
    game: "tic-tac-toe",
    seats: ["human", "human"],
    names: ["Ada", "Bo"],
    moves,
  }));

/** Two people at 2–1, in their fourth game. */
export const MATCH = games(X_WINS, O_WINS, X_WINS, ["a1"]);
export const BETWEEN_GAMES = games(X_WINS, O_WINS, X_WINS, []);

export const textFor = (records) => records.map((record) => JSON.stringify(record)).join("\n");

export async function scoresOf(page) {
  return (await page.locator("[part=score]").allTextContents()).map((text) => Number(text.match(/\d+/)));
}
