import { expect, it } from "vitest";
import { decodeText, detectEncoding, encodeText } from "./encoding.ts";

it.each(["utf-8", "utf-16le", "utf-16be", "windows-1252"])("reads back %s", (encoding) => {
  const text = "Zoë’s grade: 9,5 €\r\n";
  const bytes = encodeText(text, encoding);
  expect(detectEncoding(bytes)).toBe(encoding);
  expect(decodeText(bytes)).toBe(text);
});

it("drops a byte order mark unless asked to keep it", () => {
  const bytes = Buffer.from("\ufeffa");
  expect([decodeText(bytes), decodeText(bytes, { keepBom: true })]).toEqual(["a", "\ufeffa"]);
});
