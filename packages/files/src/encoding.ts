export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export function detectEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";

  // Without a byte order mark, UTF-16 shows as a zero beside each ASCII character.
  const sample = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  if (zerosAt(0) > sample.length / 4) return "utf-16be";

  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

/** With `keepBom`, `encodeText` gives back the same bytes. */
export function decodeText(bytes: Uint8Array, { keepBom = false } = {}): string {
  const decoder = new TextDecoder(detectEncoding(bytes), { ignoreBOM: keepBom });
  // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

export function encodeText(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const alphabet = new TextDecoder(encoding).decode(everyByte, { stream: true });
  return Uint8Array.from(text, (character) => alphabet.indexOf(character));
}
