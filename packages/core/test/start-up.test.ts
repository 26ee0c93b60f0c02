import { expect, test, vi } from "vitest";

test("the games load, French and all, without making a formatter", async () => {
  const makers = ["NumberFormat", "ListFormat", "PluralRules"].map((name) => vi.spyOn(Intl, name));
  vi.resetModules();
  await import("../src/index.ts");
  await import("../src/internal.ts");
  expect(makers.flatMap(({ mock }) => mock.calls)).toEqual([]);
});
