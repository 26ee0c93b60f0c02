import type { Stepper } from "../engine/definition/game.ts";
import { randomMove } from "../engine/definition/picking.ts";
import type { GameTypes } from "../engine/definition/types.ts";
import { seenBy } from "../engine/runtime/happenings.ts";
import { positionFor } from "../engine/runtime/seat-state.ts";
import { difference } from "./difference.ts";
import { nameOf } from "./secrets.ts";
import type { Trial } from "./trial.ts";

/**
 * Where seats choose at the same time, this has the first make two different choices, in twins of the game. The others then
 * choose alike in both. Until the last of them has, nobody else may be able to tell the twins apart.
 */
export function sealedChoiceShows<T extends GameTypes>(trial: Trial<T>): string | undefined {
  const { exam, stepper, viewers } = trial;
  const { game, random } = exam;
  const [chooser, ...others] = stepper.waitingFor;
  if (others.length === 0) return undefined;
  const first = randomMove(stepper, random);
  const second = random.shuffle(trial.moves.offered).find((move) => move !== first) ?? first;
  const what = `seat ${String(chooser)} chooses "${second}" in place of "${first}"`;
  const twins: [Stepper<T>, Stepper<T>] = [stepper.clone(), stepper.clone()];

  for (const index of others.keys()) {
    const alike = randomMove(twins[0], random);
    const news = twins.map((twin, which) => {
      const move = index > 0 ? alike : which === 0 ? first : second;
      const happenings = trial.happeningsOf(move, twin);
      twin.play(move);
      return happenings;
    });
    const awaited = String(others.slice(index));
    const stray = twins.find(({ waitingFor }) => String(waitingFor) !== awaited);
    if (stray)
      return `rules.waitingFor must go on to [${awaited}] after a choice, and it gave [${String(stray.waitingFor)}]`;

    for (const seat of viewers.filter((viewer) => viewer !== chooser)) {
      const [one, other] = twins.map((twin, which) => ({
        ...positionFor(seat, game, twin, twin),
        happenings: seenBy(seat, news[which] ?? []),
      }));
      for (const [part, source] of Object.entries(SOURCES)) {
        const leak = difference(Reflect.get(one ?? {}, part), Reflect.get(other ?? {}, part));
        if (leak) return `${source} gives a sealed choice away to ${nameOf(seat)}, since if ${what}, ${leak}`;
      }
    }
  }
  return undefined;
}

/** Where each part of what a seat is sent comes from. */
const SOURCES = {
  view: "rules.view",
  pick: "rules.pick",
  amount: "rules.amount",
  moves: "rules.moves",
  happenings: "words.happenings",
  phase: "the chart's state",
};
