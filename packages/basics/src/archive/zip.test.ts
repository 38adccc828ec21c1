import { crc32 } from "node:zlib";
import { listZip } from "./list-files.ts";
import { zipSync } from "fflate";
import { expect, it } from "vitest";

it("takes a name from the Unicode path field, even where the plain one is ASCII", async () => {
  const header = Buffer.of(1, 0, 0, 0, 0);
  header.writeUInt32LE(crc32("Zo_.ts"), 1);
  const extra = { 0x7075: Buffer.concat([header, Buffer.from("Zoë.ts")]) };
  const { entries } = await listZip("a.zip", zipSync({ "Zo_.ts": [Buffer.of(), { extra }] }), 10);
  expect(entries.map(({ path }) => path)).toEqual(["Zoë.ts"]);
});
