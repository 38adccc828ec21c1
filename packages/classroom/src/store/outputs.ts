// Writes the kit's files into a class's or a course's folder, without harming anybody else's.
import { existsSync, renameSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { explainFileError, readBytes, writeFileAtomically } from "@bingo-kit/basics/node";
import { fileNamesFor } from "./file-names.ts";
import { hashOf, type Store } from "./store.ts";

const MAX_BYTES = 2_000_000_000;

export type Contents = Map<string, string | Uint8Array>;

export function feedbackPaths(people: readonly { id: string }[]): Map<string, string> {
  return new Map(Array.from(fileNamesFor(people), ([id, name]) => [id, `feedback/${name}.html`]));
}

export function refuseOthersFiles(folder: string, names: readonly string[]): void {
  const taken = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (!taken) return;
  throw new InputError(
    `${taken}: the kit did not write this file, and would have to replace it. Move it away, or give another --out.`,
  );
}

/** Also removes what is out of date. Returns a sentence on each changed file that was set aside. */
export function replaceOutputs(store: Store, contents: Contents): string[] {
  const written = store.readWritten();
  const fresh = Array.from(contents, ([name, content]) => [name, textHashOf(content)]).filter(
    ([name, hash]) => !written.get(name)?.includes(hash),
  );
  // First, so that a run that is cut short leaves no file that looks like somebody else's.
  if (fresh.length > 0)
    store.addWritten(Object.fromEntries(fresh.map(([name, hash]) => [name, [hash]])));

  const stale = [...written.keys()].filter((name) => isOutputName(name) && !contents.has(name));
  const notices: string[] = [];
  for (const name of [...stale, ...contents.keys()]) {
    const path = join(store.folder, name);
    const content = contents.get(name);
    const present = existsSync(path) ? readBytes(path, MAX_BYTES) : undefined;
    if (content !== undefined && present?.equals(Buffer.from(content))) continue;
    if (present && !isKits(present, content, written.get(name))) notices.push(setAside(path));
    if (content === undefined) rmSync(path, { force: true });
    else writeFileAtomically(path, content);
  }
  return notices;
}

function isKits(
  present: Buffer,
  content: string | Uint8Array = "",
  earlier: string[] = [],
): boolean {
  const known = [...earlier, textHashOf(content)];
  return [hashOf(present), textHashOf(present)].some((hash) => known.includes(hash));
}

/** The lists are shared, and a name from one must not lead out of the folder. */
function isOutputName(name: string): boolean {
  return /^((feedback|handouts)\/[^/\\]+\.(html|zip)|(upload[\w-]*|comments)\.csv)$/.test(name);
}

/** The same whatever git has done to the ends of lines. */
function textHashOf(content: string | Uint8Array): string {
  return hashOf(
    Buffer.from(Buffer.from(content).toString("latin1").replaceAll("\r", ""), "latin1"),
  );
}

function setAside(path: string): string {
  const { dir, name, ext } = parse(path);
  let copy = join(dir, `${name}.edited${ext}`);
  for (let number = 2; existsSync(copy); number++)
    copy = join(dir, `${name}.edited-${number}${ext}`);
  try {
    renameSync(path, copy);
  } catch (error) {
    throw explainFileError(path, error);
  }
  return `${path} may have been edited, so it is kept as ${copy}. Nothing in it counts: marks go in marks.csv.`;
}
