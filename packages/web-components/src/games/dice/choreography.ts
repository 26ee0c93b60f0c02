import { shift, type Stage } from "../../element/index.ts";

const TUMBLE_MS = 750;
const RACE_MS = 350;

/** Notes where the counters stand. What it returns throws the dice in from the sides, and then moves the counters. */
export function choreographRoll(stage: Stage): () => void {
  const places = stage.all("[part=counter]").map((counter) => counter.getBoundingClientRect());
  return () => {
    stage.all("game-die").forEach((die, seat) => {
      const side = seat === 0 ? -1 : 1;
      const spin = (turns: number): string =>
        `rotateZ(${side * turns * 70}deg) rotateY(${side * turns * 360}deg) rotateX(${turns * (seat ? 290 : 230)}deg)`;
      stage.animate(die, [{ transform: spin(1.4) }, { transform: spin(0) }], TUMBLE_MS, 0, "ease-out");
      const bounces = [`${side * 70}% -35%`, `${side * 30}% 6%`, `${side * 10}% -12%`, "0 0"];
      stage.animate(
        die,
        bounces.map((translate) => ({ translate })),
        TUMBLE_MS,
        0,
        "ease-out",
      );
    });
    stage.reveal("[part=headline], [part=badge]", TUMBLE_MS);
    stage.reveal(".tray", TUMBLE_MS, { boxShadow: "none" });
    stage.reveal("[part=counter]", TUMBLE_MS, { color: "transparent" });
    stage.all("[part=counter]").forEach((counter, seat) => {
      const before = places[seat];
      const translate = before && shift(counter.getBoundingClientRect(), before);
      stage.animate(counter, [{ offset: 0, translate }], RACE_MS, TUMBLE_MS);
    });
  };
}
