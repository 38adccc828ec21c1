// The kit's own part of a class's folder: what was imported, and the reports made so far.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Assignment, Files, Report, Submission } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { Concern } from "../concerns/concern.ts";
import type { Export } from "../import/read-gradebook.ts";
import type { Enrolled, LocalTime } from "../platforms/platform.ts";
import type { Leads, Person, Skipped } from "../results.ts";
import { readKitsJson } from "./kits-json.ts";
import type { TypedPolicy } from "../typed-files/policy.ts";
import { upgradeClass, type OldClass } from "../upgrade/stored-class.ts";

const HASH_LENGTH = 24;
const REPORT_NAME = new RegExp(`^[\\da-f]{${HASH_LENGTH}}\\.json$`);

/** What one student handed in. With neither `submission` nor `problem`, that is nothing. */
export interface HandIn extends Person {
  submission?: Submission;
  /** Why no code could be taken from it. */
  problem?: string;
  time?: LocalTime;
  /** The platform's group, all of whose members have this work. */
  group?: string;
  enrolled?: Enrolled;
  feedbackName?: string;
  email?: string;
  /** About whose work it is. */
  concerns: Concern[];
}

export interface KnownWork {
  source: string;
  files: Files;
}

/** What course.yaml says of this assignment. The folder's own files win over it. */
export interface CourseRules {
  policy: TypedPolicy;
  /** By the gradebook's row. */
  extraDays: Partial<Record<number, number>>;
  /** As they were typed, for the history. The assignment's `adaptation` has what they come to. */
  points?: Record<string, number>;
  drop?: string[];
}

export interface ImportedClass {
  formatVersion: 2;
  assignment: Assignment;
  platform: string;
  showHidden: boolean;
  /** Whether an import may replace grades and comments that the kit did not write. */
  overwrites?: boolean;
  /** Set to the time of the import if the checks may read any file, so that no older report is used. */
  importedAt?: string;
  gradebook?: Export;
  course?: CourseRules;
  handIns: HandIn[];
  skipped: Skipped[];
  knownWork?: KnownWork[];
}

/** Each grade that the kit has put in a file for import, oldest first. */
export type GivenGrades = { id: string; grade: number; at: string }[];

interface Versioned {
  formatVersion: number;
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, HASH_LENGTH);
}

export function hashOfFiles(files: Files): string {
  return hashOf(JSON.stringify(Object.entries(files).sort()));
}

export class Store {
  constructor(readonly folder: string) {}

  findClass(): ImportedClass | undefined {
    const path = this.pathOf("class.json");
    const stored = readKitsJson(path) as ImportedClass | OldClass | undefined;
    if (stored?.formatVersion === 1)
      return upgradeClass(stored, statSync(path).mtime.toISOString());
    return stored?.formatVersion === 2 ? stored : undefined;
  }

  classVersion(): number | undefined {
    return (readKitsJson(this.pathOf("class.json")) as Versioned | undefined)?.formatVersion;
  }

  readClass(): ImportedClass {
    const imported = this.findClass();
    if (imported) return imported;
    throw new InputError(
      `${this.folder}: this folder holds no stored class. Run grade-class with it as --out first.`,
    );
  }

  writeClass(imported: ImportedClass): void {
    this.write("class.json", imported);
  }

  readReport(key: string): Report | undefined {
    return this.read(`reports/${key}.json`) as Report | undefined;
  }

  writeReport(key: string, report: Report): void {
    this.write(`reports/${key}.json`, report);
  }

  keepOnlyReports(keys: ReadonlySet<string>): void {
    const folder = this.pathOf("reports");
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      if (REPORT_NAME.test(name) && !keys.has(name.slice(0, HASH_LENGTH)))
        rmSync(join(folder, name));
    }
  }

  readQuizGrades(): GivenGrades {
    return (this.read("quiz-grades.json") as { given: GivenGrades } | undefined)?.given ?? [];
  }

  writeQuizGrades(given: GivenGrades): void {
    this.write("quiz-grades.json", { formatVersion: 1, given });
  }

  readSimilar(key: string): Leads | undefined {
    const stored = this.read("similar.json") as { key: string; leads: Leads } | undefined;
    return stored?.key === key ? stored.leads : undefined;
  }

  writeSimilar(key: string, leads: Leads): void {
    this.write("similar.json", { formatVersion: 1, key, leads });
  }

  /** For each output, the hashes of all that any copy of this folder has put in it. */
  readWritten(): Map<string, string[]> {
    const folder = this.pathOf("written");
    const lists = existsSync(folder)
      ? readdirSync(folder)
          .filter((name) => name.endsWith(".json"))
          .map((name) => `written/${name}`)
      : [];
    const written = new Map<string, string[]>();
    for (const list of lists) {
      const { files = {} } = (this.read(list) ?? {}) as { files?: Record<string, string[]> };
      for (const [name, hashes] of Object.entries(files))
        written.set(name, [...(written.get(name) ?? []), ...hashes]);
    }
    return written;
  }

  /** Each list is a new file, so two people's never conflict. */
  addWritten(files: Record<string, string[]>): void {
    this.write(`written/${hashOf(JSON.stringify(files))}.json`, { formatVersion: 1, files });
  }

  /** Undefined for a file that is missing or damaged, as all of them can be made again. */
  private read(name: string): unknown {
    const value = readKitsJson(this.pathOf(name)) as Versioned | undefined;
    return value?.formatVersion === 1 ? value : undefined;
  }

  private write(name: string, value: object): void {
    writeFileAtomically(this.pathOf(name), JSON.stringify(value));
  }

  private pathOf(name: string): string {
    return join(this.folder, "store", name);
  }
}
