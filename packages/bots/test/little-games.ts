import { defineGame, defineOptions, Random, range, readInput, updatesOnCopies } from "@parlour/core";
import { setup } from "xstate";

const options = defineOptions({});

/**
 * A game for two from a few functions of its context. `begin` and `play` may draw on `random`. A game is over when
 * `result` gives the first seat's payoff.
 */
export function littleGame({ begin = () => ({}), play, result, seen, rules, words }) {
  const update = updatesOnCopies(({ random, ...rest }) => ({
    ...structuredClone(rest),
    random: random.clone(),
  }));
  const machine = setup({
    guards: { isOver: ({ context }) => result(context) !== undefined },
    actions: { play: update((context, { move }) => play(context, move)) },
  }).createMachine({
    context: ({ input }) => {
      const { random } = readInput(options, input);
      return { ...begin(random, input), random };
    },
    initial: "playing",
    states: {
      playing: {
        always: { guard: "isOver", target: "over" },
        on: { move: { actions: "play", target: "playing" } },
      },
      over: { type: "final" },
    },
  });
  return defineGame({
    machine,
    rules: {
      id: "little",
      options,
      seats: () => 2,
      toMove: () => 0,
      moves: () => ["0", "1"],
      view: () => ({}),
      outcome: ({ context }) => ({
        winners: [],
        reason: "over",
        payoffs: [result(context), -result(context)],
      }),
      ...rules,
    },
    words: {
      title: "A little game",
      summary: "",
      howToPlay: [],
      notation: { guide: [], parse: (move) => ({ type: "move", move }), format: ({ move }) => move },
      happenings: seen ? { play: seen } : {},
      tell: (happening) => JSON.stringify(happening),
      verdict: () => "",
      ...words,
    },
  });
}

/**
 * A random plan for a game: a list of steps, each a throw or a seat's choice among a few numbers. Each seat sees a step's
 * number in its view, or hears of it only in a happening, or never learns it. Some games end early.
 */
export function randomPlan(seed, sights) {
  const random = Random.seeded(seed, "plan");
  const steps = range(4 + random.int(3)).map(() => ({
    by: random.pick([0, 1, 0, 1, "chance"]),
    size: 2 + random.int(2),
    sight: [random.pick(sights), random.pick(sights)],
  }));
  return {
    steps,
    result(history) {
      const fate = Random.seeded(seed, history.join());
      const isOver = history.length === steps.length || (history.length > 1 && fate.int(6) === 0);
      return isOver ? fate.int(11) - 5 : undefined;
    },
    view: (history, seat) => ({
      numbers: history.map((number, step) => (steps[step].sight[seat] === "view" ? number : null)),
    }),
  };
}

/** The game of a plan. Its throws are loaded, with 0 twice as likely as any other number, and one follows a move at once. */
export function gameOf({ steps, result, view }) {
  function throwDice(history, random) {
    while (result(history) === undefined && steps[history.length].by === "chance") {
      const { size } = steps[history.length];
      history.push(random.int(size + 1) % size);
    }
    return history;
  }
  const heard = (history, from) =>
    history.flatMap((number, step) =>
      [0, 1]
        .filter((seat) => step >= from && steps[step].sight[seat] === "happening")
        .map((seat) => ({ type: "heard", onlyFor: seat, number })),
    );
  return littleGame({
    begin: (random) => ({ history: throwDice([], random) }),
    play({ history, random }, move) {
      history.push(Number(move));
      throwDice(history, random);
    },
    result: ({ history }) => result(history),
    seen: ({ before, after }) => heard(after.history, before.history.length),
    rules: {
      toMove: ({ context }) => steps[context.history.length].by,
      moves: ({ context }) => range(steps[context.history.length].size).map(String),
      view: ({ context }, seat) => view(context.history, seat),
    },
    words: { opening: ({ history }) => heard(history, 0) },
  });
}

/** A bot's exploitability, the slow and obvious way. It works from the plan, and uses nothing of the engine or the solver. */
export function slowExploitability({ steps, result, view }, bot) {
  function chancesAt(history) {
    const { by, size } = steps[history.length];
    if (by === "chance") return range(size).map((number) => (number === 0 ? 2 : 1) / (size + 1));
    const player = bot.create?.() ?? bot;
    let played, policy;
    for (const step of range(history.length + 1).filter((step) => steps[step].by === by)) {
      const moves = range(steps[step].size).map(String);
      policy = player.policy({ seat: by, view: view(history.slice(0, step), by), moves }, played);
      played = String(history[step]);
    }
    return range(size).map((number) => policy[number] ?? 0);
  }

  /** The most that `rival` can gain from some histories of one length, each with the chance of getting there. */
  function gain(rival, lines) {
    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
    const sign = rival === 0 ? 1 : -1;
    const ended = sum(lines.map(({ history, weight }) => sign * weight * (result(history) ?? 0)));
    const open = lines.filter(({ history }) => result(history) === undefined);
    if (open.length === 0) return ended;
    const { by, size } = steps[open[0].history.length];
    const after = ({ history, weight }, number, chance = 1) => ({
      history: [...history, number],
      weight: weight * chance,
    });
    if (by !== rival)
      return (
        ended +
        gain(
          rival,
          open.flatMap((line) =>
            chancesAt(line.history).map((chance, number) => after(line, number, chance)),
          ),
        )
      );

    const knows = (step) => steps[step].by === rival || steps[step].sight[rival] !== "never";
    const knowledge = ({ history }) => history.map((number, step) => (knows(step) ? number : "?")).join();
    const best = [...new Set(open.map(knowledge))].map((known) => {
      const alike = open.filter((line) => knowledge(line) === known);
      return Math.max(
        ...range(size).map((number) =>
          gain(
            rival,
            alike.map((line) => after(line, number)),
          ),
        ),
      );
    });
    return ended + sum(best);
  }

  const start = [{ history: [], weight: 1 }];
  return (gain(0, start) + gain(1, start)) / 2;
}
