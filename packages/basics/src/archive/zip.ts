import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry as ZipEntry, type ZipFile } from "yauzl";
import { entryInZip, IS_A_LINK, type Entry } from "./entry.ts";

const FILE_TYPE_BITS = 0o170000;
const NAME_IS_UTF8 = 0x800;
const SYMBOLIC_LINK = 0o120000;

/** Names are decoded here, because yauzl would reject a whole zip for one bad name. */
export function openZip(source: string | Uint8Array): Promise<ZipFile> {
  const options = { autoClose: false, decodeStrings: false };
  return typeof source === "string"
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(
        Buffer.from(source.buffer, source.byteOffset, source.length),
        options,
      );
}

export async function* walkZip(zip: ZipFile): AsyncGenerator<Entry> {
  const clutter = new Set<string>();
  for await (const entry of zip.eachEntry()) {
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK;
    const found = entryInZip(nameOf(entry), entry.uncompressedSize, () => unpack(zip, entry));
    if (found?.kind === "clutter") clutter.add(found.path);
    else if (found)
      yield isLink && found.kind !== "refused"
        ? { kind: "refused", path: found.path, reason: IS_A_LINK }
        : found;
  }
  for (const path of clutter) yield { kind: "clutter", path };
}

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: ZipEntry): string {
  // macOS writes UTF-8 names without setting the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? NAME_IS_UTF8 : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

async function unpack(zip: ZipFile, entry: ZipEntry): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new Error("it is protected by a password");
  // yauzl ends the stream as soon as it passes the size that the entry declared.
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("the zip is damaged");
  return bytes;
}
