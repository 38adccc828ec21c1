import { expect, it } from "vitest";
import { decodeText, UNREADABLE } from "./encoding.ts";

it.each([
  ["UTF-8", Buffer.from("Zoë")],
  ["UTF-8 with a mark", Buffer.from("\ufeffZoë")],
  ["UTF-16", Buffer.from("\ufeffZoë", "utf16le")],
  ["UTF-16, high byte first", Buffer.from("\ufeffZoë", "utf16le").swap16()],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe("Zoë");
});

it("guesses no code page", () => {
  expect(decodeText(Buffer.from("Zoë!", "latin1"))).toBe(`Zo${UNREADABLE}!`);
});
