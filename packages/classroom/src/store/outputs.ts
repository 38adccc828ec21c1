// Writes the kit's files into a class's folder without harming anybody else's.
import { existsSync, renameSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { explainFileError, readBytes, writeFileAtomically } from "@bingo-kit/files";
import { InputError } from "@bingo-kit/text";
import { fileNamesFor } from "./file-names.ts";
import { hashOf, type Store } from "./store.ts";

const MAX_BYTES = 2_000_000_000;

export type Contents = Map<string, string | Uint8Array>;

export function feedbackPaths(people: readonly { id: string }[]): Map<string, string> {
  return new Map(Array.from(fileNamesFor(people), ([id, name]) => [id, `feedback/${name}.html`]));
}

export class Outputs {
  private readonly written: Record<string, string[] | undefined>;

  /** `earlier` are the students of the folder's last run, if it had one. */
  constructor(
    private readonly store: Store,
    earlier: readonly { id: string }[] | undefined,
  ) {
    this.written = store.readWritten() ?? (earlier ? this.adopt(earlier) : {});
  }

  refuseOthersFiles(names: Iterable<string>): void {
    for (const name of names) {
      if (this.written[name] || !existsSync(this.pathOf(name))) continue;
      throw new InputError(
        `${this.pathOf(name)}: the kit did not write this file, and would have to replace it. Move it away, or give another --out.`,
      );
    }
  }

  /** Also removes what is out of date. Returns a sentence on each changed file that was set aside. */
  replaceWith(contents: Contents, leftAlone: readonly string[]): string[] {
    this.refuseOthersFiles(contents.keys());
    const wanted = new Map(Array.from(contents, ([name, content]) => [name, hashOf(content)]));
    const names = [...new Set([...Object.keys(this.written), ...contents.keys()])];
    const known = (name: string): string[] => this.written[name] ?? [];
    // Both versions are the kit's until the end, in case the run is cut short.
    const record = (hashesOf: (name: string) => string[], some: string[]): void =>
      this.store.writeWritten(Object.fromEntries(some.map((name) => [name, hashesOf(name)])));
    record((name) => known(name).concat(wanted.get(name) ?? []), names);

    const stale = names.filter((name) => !contents.has(name) && !leftAlone.includes(name));
    const notices: string[] = [];
    for (const name of [...stale, ...contents.keys()]) {
      const [path, content, present] = [this.pathOf(name), contents.get(name), this.hashOf(name)];
      if (present === wanted.get(name)) continue;
      if (present && !known(name).includes(present)) notices.push(setAside(path));
      if (content === undefined) rmSync(path, { force: true });
      else writeFileAtomically(path, content);
    }
    record(
      (name) => (contents.has(name) ? [wanted.get(name) ?? ""] : known(name)),
      names.filter((name) => !stale.includes(name)),
    );
    return notices;
  }

  /** A folder without a store has the kit's files too, but its sheets may have been typed into. */
  private adopt(earlier: readonly { id: string }[]): Record<string, string[]> {
    const pages = [
      "report.html",
      "feedback.zip",
      "results.json",
      ...feedbackPaths(earlier).values(),
    ];
    return {
      ...Object.fromEntries(pages.map((name) => [name, [this.hashOf(name) ?? ""]])),
      ...Object.fromEntries(
        ["grades.csv", "gradebook.csv", "upload.csv"].map((name) => [name, []]),
      ),
    };
  }

  private hashOf(name: string): string | undefined {
    const path = this.pathOf(name);
    return existsSync(path) ? hashOf(readBytes(path, MAX_BYTES)) : undefined;
  }

  private pathOf(name: string): string {
    return join(this.store.folder, name);
  }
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
