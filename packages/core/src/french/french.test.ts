import { describe, expect, test } from "vitest";
import { wordsIn } from "../engine/definition/wording.ts";
import { wordOption } from "../engine/definition/worded-option.ts";
import { defineGame, dice, games, parseCards, PokerHand, Random, Session } from "../index.ts";
import { languageFor } from "../language/catalogue.ts";
import { misspellingsIn } from "../language/known-books.ts";
import { ENGLISH } from "../language/language.ts";
import { sampleOptions } from "../testing/sample-options.ts";
import { shortOf, theCard } from "./cards.ts";
import { counted, de, typeset } from "./grammar.ts";
import { nameOfHand } from "./hands.ts";
import { coreFrench } from "./index.ts";

const rankingOf = (cards) => new PokerHand(parseCards(cards)).ranking;

test("numbers agree, and words elide", () => {
  const counts = [0, 1, 2, 1200, 1e6].map((count) => counted(count, "espion").replace(/\s/g, " "));
  expect(counts).toEqual(["0 espion", "1 espion", "2 espions", "1 200 espions", "1 000 000 d’espions"]);
  expect(["Émile", "Ordinateur", "Yves", "Yann", "Hugo", "Zoé"].map(de)).toEqual([
    "d’Émile",
    "d’Ordinateur",
    "d’Yves",
    "de Yann",
    "de Hugo",
    "de Zoé",
  ]);
});

test("the space before high punctuation, and inside quotation marks, doesn't break", () => {
  expect(
    typeset({ ask: () => ["Quoi ? « Bataille ! » : oui ; non."] })
      .ask()[0]
      .replaceAll("\u00A0", "~"),
  ).toBe("Quoi~? «~Bataille~!~»~: oui~; non.");
});

test("cards have their articles and indices", () => {
  const codes = ["As", "Qh", "Jd", "Tc", "8h", "JK"];
  expect(codes.map(theCard).join(", ")).toBe(
    "l’as de pique, la dame de cœur, le valet de carreau, le dix de trèfle, le huit de cœur, un joker",
  );
  expect(codes.map(shortOf).join(" ")).toBe("A♠ D♥ V♦ 10♣ 8♥ JK");
});

test.each([
  ["As Ks Qs Js Ts", "une quinte flush royale"],
  ["Qs Js Ts 9s 8s", "une quinte flush à la dame"],
  ["As Ah Ad Ac 2s", "un carré d’as"],
  ["Js Jh Jd Qc Qs", "un full aux valets par les dames"],
  ["As 9s 7s 4s 2s", "une couleur à l’as"],
  ["As 2h 3d 4c 5s", "une quinte au cinq"],
  ["Ks Kh Kd 4c 5s", "un brelan de rois"],
  ["Ks Kh 8d 8c 5s", "une double paire, rois et huit"],
  ["2s 2h Ad 8c 5s", "une paire de deux, kicker as", "2d 2c Kd 8h 5h"],
  ["2s 2h Ad Qc 5s", "une paire de deux, kickers as-dame", "2d 2c Ah 8h 5h"],
  ["As Qh 9d 8c 5s", "hauteur as-dame", "Ad Jc 9h 8h 5h"],
])("%s is %s", (cards, name, rival) => {
  expect(nameOfHand(rankingOf(cards), rival ? [rankingOf(rival)] : [])).toBe(name);
});

describe.each(games.map((game) => [game.id, game]))("%s", (id, game) => {
  const french = game.translations.fr;

  test("has French for each option and choice", () => {
    const choicesOf = (option) => [option.name, [...(option.choices ?? [])].sort()];
    const translated = Object.entries(french.options).map(([name, { choices = {} }]) => ({
      name,
      choices: Object.keys(choices),
    }));
    expect(new Map(translated.map(choicesOf))).toEqual(new Map(game.rules.options.all.map(choicesOf)));
  });

  test("has an English label for each option and choice that a player is offered", () => {
    for (const option of game.rules.options.all.filter(({ isSecret }) => !isSecret)) {
      if (option.default === undefined && option.min === undefined) continue;
      const { label, choices = [], read } = wordOption(game, option, ENGLISH);
      for (const text of [label, ...choices.map(([, text]) => text)]) expect(text).toMatch(/^[A-Z][^,/]+$/);
      for (const [choice, text] of choices) expect(read(text)).toBe(choice);
    }
  });

  test("has nothing in its French that is taken for a misspelling", () => {
    expect(misspellingsIn({ lang: "fr", [id]: french })).toEqual([]);
  });

  test("says in French what each option takes, and what its default is", () => {
    const language = languageFor("fr", [typeset({ lang: "fr", ...coreFrench })]);
    for (const option of game.rules.options.all) {
      const { accepts, defaultText, choices = [], read } = wordOption(game, option, language);
      expect(accepts).not.toBe(option.accepts);
      if (/[a-z]/.test(option.defaultText ?? "")) expect(defaultText).not.toBe(option.defaultText);
      for (const [choice, label] of choices) expect(read(label.toUpperCase())).toBe(choice);
    }
  });

  test("is told in whole sentences, and every move that it names can be typed", () => {
    const random = Random.seeded(id);
    for (let round = 0; round < 12; round++) {
      const session = new Session(game, {
        seed: String(round),
        options: sampleOptions(game.rules.options, random),
      });
      const tell = (happenings) => happenings.map((happening) => french.tell(happening, session.nameOf));
      const sentences = [
        ...(french.rulesInForce?.(session.setup.options) ?? french.howToPlay),
        ...tell(session.opening.happenings),
      ];
      while (!session.outcome && session.moveCount < 80) {
        const move = random.pick(session.moves);
        const played = session.play(french.moveNamed(french.nameOfMove(move)));
        expect(played.move).toBe(move);
        sentences.push(...tell(played.happenings));
      }
      if (session.outcome) sentences.push(french.verdict(session.outcome, session.view(), session.nameOf));
      const isFaulty = (sentence) =>
        !/^\p{Lu}.*[.!]$/u.test(sentence) || /undefined|NaN|null\b| {2}|\bde [aeiou]|à le\b/.test(sentence);
      expect(sentences.filter(isFaulty)).toEqual([]);
    }
  });
});

test.each(["dice", "war", "cards", "referee"])(
  "an author's game called %s takes its author's French, and no other",
  (id) => {
    const own = defineGame({ machine: dice.machine, words: dice.words, rules: { ...dice.rules, id } });
    const builtIn = typeset({ lang: "fr", ...coreFrench });
    const french = languageFor("fr", [builtIn, { lang: "fr", [id]: { title: "Le mien" } }]);
    const refusalOf = (game) => {
      try {
        new Session(game).play("xyz");
      } catch (error) {
        return french.reword(JSON.parse(JSON.stringify({ ...error, message: error.message })));
      }
    };
    expect(wordsIn(french, own)).toEqual({ ...dice.words, title: "Le mien" });
    expect(refusalOf(own)).toContain("roll");
    expect(refusalOf(dice)).toContain("lancer");
  },
);
