import { expect, test } from "vitest";
import { checkCatalogue, languageFor } from "./catalogue.ts";
import { misspellingsIn } from "./known-books.ts";
import { phrasebook } from "./phrasebook.ts";

const book = phrasebook("shop", { open: "Open", shut: "Shut", left: (count) => `${count} left` });
const CATALOGUES = [
  { lang: "fr-CA", shop: { open: "Ouvert, là" } },
  { lang: "fr", shop: { open: "Ouvert", left: (count) => `Il en reste ${count}` } },
  { lang: "en", shop: { shut: "Closed" } },
  { lang: "fr", shop: { left: (count) => (count === 0 ? "Épuisé" : undefined) } },
];

test.each([
  ["en-GB", "en", "Open", "2 left"],
  ["", "en", "Open", "2 left"],
  ["frr", "en", "Open", "2 left"],
  ["fr", "fr", "Ouvert", "Il en reste 2"],
  ["fr-BE", "fr", "Ouvert", "Il en reste 2"],
  ["FR-ca", "fr-CA", "Ouvert, là", "Il en reste 2"],
])("%j is read as %s, over English as it has been changed", (asked, tag, open, left) => {
  const language = languageFor(asked, CATALOGUES);
  const say = book.in(language);
  expect([language.tag, say.open, say.left(2), say.shut]).toEqual([tag, open, left, "Closed"]);
});

test("what was said for nobody in particular survives JSON, and is worded for each reader", () => {
  const said = JSON.parse(JSON.stringify(book.say("left", 0)));
  expect(["fr", "de"].map((tag) => languageFor(tag, CATALOGUES).reword(said))).toEqual(["Épuisé", "0 left"]);
});

test.each([[["cafe", "open"]], [["shop", "constructor"]], [["__proto__", "x"]], [undefined]])(
  "the phrase %j, which no catalogue has, leaves its English",
  (phrase) => {
    expect(languageFor("fr", CATALOGUES).reword({ message: "Hello", phrase })).toBe("Hello");
  },
);

test("plain text can stand in for a function", () => {
  expect(book.in(languageFor("en", [{ lang: "en", shop: { left: "Some left" } }])).left(2)).toBe("Some left");
});

test.each([
  [undefined, /lang is a tag such as "fr", not undefined/],
  [{ lang: "French!" }, /not "French!"/],
  [{ lang: "fr", shop: "Ouvert" }, /"shop" is an object of phrases, not "Ouvert"/],
])("%j is no catalogue", (given, cause) => {
  expect(() => checkCatalogue(given)).toThrow(cause);
});

test("one option's label is replaced alone, and a list whole", () => {
  const war = {
    options: { players: { label: "Joueurs", about: "Combien" }, until: { label: "Fin" } },
    howToPlay: ["a", "b"],
  };
  const mine = { options: { players: { label: "Amis" } }, howToPlay: ["c"] };
  expect(
    languageFor("fr", [
      { lang: "fr", war },
      { lang: "fr", war: mine },
    ]).phrases("war", {}),
  ).toEqual({
    options: { players: { label: "Amis", about: "Combien" }, until: { label: "Fin" } },
    howToPlay: ["c"],
  });
});

test("a function can stand in for plain text, and one that gives nothing leaves it", () => {
  const say = book.in(
    languageFor("en", [{ lang: "en", shop: { open: () => "Come in", shut: () => undefined } }]),
  );
  expect([say.open, say.shut]).toEqual(["Come in", "Shut"]);
});

test("a misspelt book or phrase is named, and a book for something else isn't", () => {
  const catalogue = {
    lang: "en",
    shop: { opne: "In", shut: "Out" },
    shops: { open: "In" },
    ship: { sail: "Go" },
  };
  expect(misspellingsIn(catalogue)).toEqual([
    '"shop" has no phrase "opne". Did you mean "open"?',
    'There is no book "shops". Did you mean "shop"?',
  ]);
});
