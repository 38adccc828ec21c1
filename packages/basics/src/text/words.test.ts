import { expect, it } from "vitest";
import { printable } from "./words.ts";

it("spells out what a terminal would obey", () => {
  expect(printable("a\u001b[2J\r\u202e\n\tb")).toBe("a\\u001b[2J\\u000d\\u202e\n\tb");
});
