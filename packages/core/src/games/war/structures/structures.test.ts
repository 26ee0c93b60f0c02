import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ArrayOfLists } from "./array-of-lists.ts";
import { Graph } from "./graph.ts";
import { RingOfArrays } from "./ring-of-arrays.ts";

describe("RingOfArrays", () => {
  test("behaves as a plain queue through any bursts of inserts and removals", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -40, max: 40 }), { maxLength: 40, size: "max" }), (bursts) => {
        const [ring, queue] = [new RingOfArrays(), []];
        let next = 0;
        for (const burst of bursts) {
          for (let step = 0; step < burst; step++) ring.insert(queue[queue.push(next++) - 1]);
          for (let step = 0; step > burst; step--) expect(ring.remove()).toBe(queue.shift());
          expect(ring.toArray()).toEqual(queue);
          expect([...queue.keys(), ring.size, -1].map((index) => ring.retrieve(index))).toEqual([
            ...queue,
            undefined,
            undefined,
          ]);
        }
        expect([ring.removeAll(), ring.size]).toEqual([queue, 0]);
      }),
    );
  });

  test("displays front first", () => {
    expect(new RingOfArrays([1, 2, 3]).display()).toBe("1 2 3");
  });
});

describe("ArrayOfLists", () => {
  const filled = () => {
    const lists = new ArrayOfLists(3);
    for (const [list, item] of [
      [0, "a"],
      [2, "b"],
      [0, "c"],
    ])
      lists.insert(list, item);
    return lists;
  };

  test("keeps each list in the order inserted", () => {
    expect(filled().display()).toBe("0: a c\n1:\n2: b");
  });

  test("retrieves and removes the newest, leaving a clone alone", () => {
    const lists = filled();
    const copy = lists.clone();
    expect([lists.retrieve(0), lists.remove(0), lists.retrieve(0), lists.remove(1)]).toEqual([
      "c",
      "c",
      "a",
      undefined,
    ]);
    expect(copy).toEqual(filled());
  });

  test("gathers every list, going round from any of them", () => {
    const lists = filled();
    const gathered = (first) => lists.gather(first, (item) => item.toUpperCase()).join("");
    expect([0, 1, 2].map(gathered)).toEqual(["ACB", "BAC", "BAC"]);
    lists.remove(0);
    lists.remove(1);
    expect(gathered(0)).toBe("AB");
  });

  test("can be emptied", () => {
    const lists = filled();
    lists.removeAll();
    expect(lists).toEqual(new ArrayOfLists(3));
  });

  test("has no lists beyond its length", () => {
    expect(() => filled().insert(3, "x")).toThrow("no item 3");
  });
});

describe("Graph", () => {
  const chain = () => {
    const graph = new Graph(6);
    ["a", "b", "c"].forEach((item, key) => graph.insert(key, item));
    graph.join(0, 1);
    graph.join(1, 2);
    graph.insert(5, "alone");
    return graph;
  };

  test("walks along edges in both directions, and no further", () => {
    expect([chain().walk(0), chain().walk(2), chain().walk(5)]).toEqual([
      ["a", "b", "c"],
      ["a", "b", "c"],
      ["alone"],
    ]);
    expect(chain().display()).toBe("a → b\nb → a, c\nc → b\nalone →");
  });

  test("loses the paths through a removed vertex, and its clone doesn't", () => {
    const graph = chain();
    const copy = graph.clone((item) => item.toUpperCase());
    expect([graph.remove(1), graph.retrieve(1), graph.walk(0)]).toEqual(["b", undefined, ["a"]]);
    expect(copy.walk(0)).toEqual(["A", "B", "C"]);
    graph.removeAll();
    expect(graph.display()).toBe("");
  });

  test("an item that is put back has the edges of its key", () => {
    const graph = chain();
    graph.removeAll();
    graph.insert(0, "x");
    graph.insert(2, "z");
    expect([graph.walk(0), graph.walk(1), graph.display()]).toEqual([["x"], [], "x →\nz →"]);
    graph.insert(1, "y");
    expect(graph.walk(2)).toEqual(["x", "y", "z"]);
  });

  test("refuses a taken key and an edge to nowhere, and stays as it was", () => {
    const graph = chain();
    expect(() => graph.insert(0, "x")).toThrow("no room at key 0");
    expect(() => graph.join(0, 6)).toThrow("no item 6");
    expect(graph).toEqual(chain());
  });
});
