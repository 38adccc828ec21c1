import { expect, it } from "vitest";
import { printable, shortList } from "./words.ts";

it("spells out what a terminal would obey", () => {
  expect(printable("a\u001b[2J\r\u202e\n\tb")).toBe("a\\u001b[2J\\u000d\\u202e\n\tb");
});

it("counts what a list leaves out", () => {
  expect(shortList([], 2)).toBe("");
  expect(shortList(["a", "b"], 2)).toBe("a, b");
  expect(shortList(["a", "b", "c"], 2)).toBe("a, b and 1 more");
});
