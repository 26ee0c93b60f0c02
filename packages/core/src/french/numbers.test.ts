import { describe, expect, test } from "vitest";
import { moveInUnits } from "../engine/definition/move-in-units.ts";
import { decimalsOf, readOption, withTypedLists, writeOption } from "../engine/options/typed-option.ts";
import { amountText } from "../games/holdem/words.ts";
import { holdem, Random, war } from "../index.ts";
import { languageFor } from "../language/catalogue.ts";
import { readNumber, writeNumber } from "../language/numbers.ts";
import { number, typeset } from "./grammar.ts";
import { numbers } from "./numbers.ts";

const CATALOGUES = [
  typeset({ lang: "fr", numbers }),
  { lang: "de", numbers: { groupMark: ".", decimalMark: "," } },
];
const language = (tag) => languageFor(tag, CATALOGUES);
const shown = (tag, { value, refusal }) => value ?? language(tag).reword(refusal).replace(/\s/g, " ");

describe("a typed number", () => {
  test.each([
    ["en", "1,000", 0, 1000],
    ["en", " 1000 ", 0, 1000],
    ["en", "-12", 0, -12],
    ["en", "-0", 0, 0],
    ["en", "1.5", 2, 150],
    ["en", "1.50", 1, 15],
    ["en", "1,234.56", 2, 123456],
    ["en", "4", 2, 400],
    ["fr", "1 000", 0, 1000],
    ["fr", "1\u00A0000\u202F000", 0, 1e6],
    ["fr", "1,50", 2, 150],
    ["de", "1.000,25", 2, 100025],
  ])("in %s, %j with %i decimals counts %i", (tag, typed, decimals, value) => {
    expect(readNumber(typed, language(tag), { decimals })).toEqual({ value });
  });

  test.each([
    ["en", "", 0, "A number is missing."],
    ["en", "1,50", 2, '"1,50" is not a number written like 1,000 or 1.50.'],
    ["en", "1.000", 0, '"1.000" has decimals, and this takes a whole number.'],
    ["en", "1.000", 2, '"1.000" has too many decimals: amounts go in steps of 0.01.'],
    ["en", "1.55", 1, '"1.55" has too many decimals: amounts go in steps of 0.10.'],
    ["en", "2,500", 0, '"2,500" is too much: it must be from 4 to 2,000.'],
    ["en", "0.03", 2, '"0.03" is too little: it must be from 0.04 to 20.'],
    ["fr", "1.50", 2, "« 1.50 » n’est pas un nombre écrit comme 1 000 ou 1,50."],
    ["fr", "1,000", 0, "« 1,000 » a des décimales, or il faut un nombre entier."],
    ["fr", "1,000", 2, "« 1,000 » a trop de décimales : on compte par pas de 0,01."],
    ["fr", "2 500", 0, "« 2 500 », c’est trop : il faut de 4 à 2 000."],
  ])("in %s, %j with %i decimals is refused", (tag, typed, decimals, why) => {
    expect(shown(tag, readNumber(typed, language(tag), { decimals, min: 4, max: 2000 }))).toBe(why);
  });

  test.each([
    "1e3",
    "0x10",
    "+5",
    "050",
    "0,500",
    "1 000",
    "12,34",
    "1,0000",
    ".5",
    "5.",
    "5-",
    "1.2.3",
    "½",
    "٣",
  ])("%j is no number in English", (typed) => {
    expect(shown("en", readNumber(typed, language("en"), { decimals: 2 }))).toMatch(/is not a number/);
  });

  test("one too long to be exact is refused", () => {
    expect(shown("en", readNumber("9007199254740993", language("en")))).toMatch(/too many digits/);
  });

  test("whatever a table prints is read back exactly, and the other language reads the same or nothing", () => {
    const random = Random.seeded("numbers");
    const digits = (count) => Array.from({ length: count }, () => random.pick([..."0001234567899"])).join("");
    for (let round = 0; round < 600; round++) {
      const [count, decimals] = [Number(digits(1 + (round % 13))), round % 3];
      for (const [tag, print, other] of [
        ["en", amountText, "fr"],
        ["fr", number, "en"],
      ]) {
        const printed = print(count / 10 ** decimals);
        expect(writeNumber(count, language(tag), decimals)).toBe(printed);
        expect(readNumber(printed, language(tag), { decimals }).value).toBe(count);
        expect(readNumber(printed, language(other), { decimals }).value ?? count).toBe(count);
      }
    }
  });
});

describe("a typed option", () => {
  const all = [...holdem.rules.options.all, ...war.rules.options.all];
  const option = (name) => all.find((each) => each.name === name);

  test.each([
    ["en", "blinds", 0, "5/10", "5,10"],
    ["en", "stacks", 0, "1,000/2,500", "1000,2500"],
    ["en", "blinds", 2, "0.25/1", "25,100"],
    ["fr", "blinds", 2, "0,25/1\u202F000", "25,100000"],
    ["en", "hands", 2, "1,000", "1000"],
    ["en", "levels", 0, "beginner/advanced", "beginner,advanced"],
    ["en", "deal", 0, "As Kd / 2c 2h", "As Kd / 2c 2h"],
  ])("in %s, %s with %i decimals is typed %j for the flag's %j", (tag, name, decimals, typed, flag) => {
    expect(readOption(option(name), typed, language(tag), decimals)).toEqual({ value: flag });
    expect(writeOption(option(name), flag, language(tag), decimals)).toBe(typed);
  });

  test.each([
    ["en", "blinds", 0, "5,10", /A list is split by \//],
    ["fr", "blinds", 0, "5,10", /Une liste se sépare par des \//],
    ["en", "levels", 0, "beginner,advanced", /A list is split by \//],
    ["en", "stacks", 2, "1,50", /written like 1,000 or 1\.50/],
    ["fr", "stacks", 2, "1,505", /trop de décimales/],
    ["en", "blinds", 0, "5/", /is missing/],
    ["en", "hands", 0, "5/10", /is not a whole number/],
  ])("in %s, %s with %i decimals refuses %j", (tag, name, decimals, typed, why) => {
    expect(shown(tag, readOption(option(name), typed, language(tag), decimals))).toMatch(why);
  });

  test("is described with lists as they are typed", () => {
    expect(withTypedLists(option("antes"), option("antes").about)).toContain("0/2");
  });

  test("only a game with chips has decimals, and only its amounts are shown with them", () => {
    expect([holdem, war].map(({ rules }) => decimalsOf(rules.options.all, { decimals: 2 }))).toEqual([2, 0]);
    const range = { move: "raise", min: 100, max: 500 };
    expect(["raise 150", "call"].map((move) => moveInUnits(move, range, language("fr"), 2))).toEqual([
      "raise 1,50",
      "call",
    ]);
  });
});
