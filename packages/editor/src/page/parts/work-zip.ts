// Release 0.1.0 exports this, and it cannot wait for intake. The pages use takeWork.
import { MAX_CODE_BYTES, MAX_FILE_BYTES } from "@bingo-kit/intake/limits";
import { CASE_FILE, VERSION_FILE, type Assignment, type Files } from "@bingo-kit/judge";
import { formatSize } from "@bingo-kit/text";
import { unzipSync, type UnzipFileInfo } from "fflate";

/** Hidden folders, "..", and what an install or a Mac adds. */
const CLUTTER = /(^|\/)(\.|node_modules\/|__MACOSX\/)/;

export function readWorkZip(
  { studentFiles, starter }: Assignment,
  zip: Uint8Array,
): { files: Files; version?: string } {
  let total = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    const isWork = [".ts", VERSION_FILE, ...studentFiles].some((ending) =>
      pathOf(name).endsWith(ending),
    );
    if (!isWork || CLUTTER.test(pathOf(name))) return false;
    total += originalSize;
    if (originalSize > MAX_FILE_BYTES || total > MAX_CODE_BYTES)
      throw new Error(
        `${name} is past the limit of ${formatSize(MAX_FILE_BYTES)} for a file, or ${formatSize(MAX_CODE_BYTES)} for all`,
      );
    return true;
  };
  const entries = Object.entries(unzipSync(zip, { filter })).map(([name, bytes]) => ({
    path: pathOf(name),
    bytes,
  }));

  // A zipped folder has its own name in front of every path.
  const [first] = studentFiles;
  const folders = entries
    .filter(({ path }) => `/${path}`.endsWith(`/${first}`))
    .map(({ path }) => path.slice(0, -first.length));
  if (folders.length !== 1)
    throw new Error(`it must hold one ${first}, and it holds ${folders.length}`);
  const files = entries
    .filter(({ path }) => path.startsWith(folders[0]))
    .map(({ path, bytes }) => ({ path: path.slice(folders[0].length), bytes }))
    .filter(({ path }) => studentFiles.includes(path) || !(path in starter || path === CASE_FILE));
  const texts = new Map(files.map(({ path, bytes }) => [path, textOf(path, bytes)]));
  const version = texts.get(VERSION_FILE)?.trim().split("\n")[0];
  texts.delete(VERSION_FILE);
  return { files: Object.fromEntries(texts), version };
}

function pathOf(name: string): string {
  return name.replaceAll("\\", "/");
}

function textOf(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${path} is not saved as UTF-8`);
  }
}
