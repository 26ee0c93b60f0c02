import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../../web-components/scripts/chromium.ts";
import { inTerminal } from "../terminal.ts";
import { newFolder, userAt } from "./server-process.ts";

export const THREE = {
  game: "holdem",
  options: { players: 3, hands: 3 },
  seats: ["human", "human", "human"],
};

/** Seats two browser contexts and a terminal, each by its own link. `table` is how the test itself looks on. */
export async function gather(table, links, certificate) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const terminal = inTerminal(["join", links[0], "--name", "Tess"], {
    env: { ...userAt(newFolder()), ...(certificate && { NODE_EXTRA_CA_CERTS: certificate }) },
  });
  await terminal.shows(/Start when your friends are seated/);
  const pages = [];
  for (const [index, name] of ["Ada", "Bo"].entries()) {
    const page = await (
      await browser.newContext({ reducedMotion: "reduce", ignoreHTTPSErrors: true })
    ).newPage();
    await page.goto(links[index + 1]);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.getByText(`${name} (you)`).waitFor();
    pages.push(page);
  }
  await expect.poll(table.state).toMatchObject({ at: 1 });

  /** Has whoever is to move in `state` check or call, as a person would. */
  async function press({ toMove }) {
    if (toMove === 0) {
      await terminal.shows(/Tess to act.*>$/);
      terminal.press("c");
    } else if (toMove !== null) {
      await pages[toMove - 1].getByRole("button", { name: /^(Check|Call)/ }).click();
    }
  }

  return {
    terminal,
    pages,
    /** Plays one move, or waits for the table's deal. `meanwhile` is given the press, to make it at an awkward moment. */
    async step(meanwhile = (go) => go()) {
      const state = await table.state();
      await meanwhile(() => press(state));
      await expect.poll(async () => (await table.state()).at).toBe(state.at + 1);
    },
    async playUntil(isSo) {
      while (!isSo(await table.state())) await this.step();
    },
    /** Plays to the end, and checks that everyone sees the same one. */
    async finish() {
      await this.playUntil(({ status }) => status === "over");
      const { outcome } = await table.state();
      expect(outcome.reason).toBe("hands-played");
      for (const page of pages)
        await expect
          .poll(() => page.locator("holdem-game").evaluate((game) => game.outcome))
          .toEqual(outcome);
      await terminal.shows(/3\. \w+: [^]*Play again/);
    },
  };
}
