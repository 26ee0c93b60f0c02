import { expect, test } from "vitest";
import { SeatStore } from "./seat-store.ts";

function storeWith(text) {
  const storage = {
    text,
    read: () => storage.text,
    append: (_, more) => (storage.text += more),
    remove: () => (storage.text = ""),
  };
  return new SeatStore(storage, { server: "http://localhost", table: "1" });
}

test.each([
  ["a page's", '{"server":"http://localhost","table":"1","game":"war","name":"Ada","token":"a","since":1}'],
  ["a terminal's", '\n{"name":"Ada","token":"a"}'],
  ["one with a line that was cut short", '\n{"name":"Ada","token":"a"}\n{"name":"Cy","tok'],
])("%s text of version 1 opens, and takes another seat", (_, text) => {
  const seats = storeWith(text);
  seats.add({ name: "Bo", token: "b" });
  expect(seats.all).toMatchObject([
    { name: "Bo", token: "b" },
    { name: "Ada", token: "a" },
  ]);
});

test("giving up one seat forgets no other", () => {
  const seats = storeWith('{"name":"Ada","token":"a"}');
  seats.forget("b");
  expect(seats.all).toHaveLength(1);
  seats.forget("a");
  expect(seats.all).toEqual([]);
});
