// A class on the disk, which tests grade in their own process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import type { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE } from "@bingo-kit/testing/example";
import { gradeClass, type ClassOptions } from "./grade-class.ts";
import { formatSummary } from "./summary.ts";

interface TestClass {
  path: (name: string) => string;
  read: (name: string) => string;
  write: (name: string, text: string) => void;
  /** Grades the folder `in` into the folder `out`, and gives the summary. */
  run: (options?: Partial<ClassOptions>) => Promise<string>;
  totals: () => (number | null)[];
}

/** A class of the example assignment. Its gradebook is `sheet.csv`, if `files` has one. */
export function classOf(grader: GraderPool, files: Record<string, string | Uint8Array>): TestClass {
  const root = temporaryFolder(files);
  const path: TestClass["path"] = (name) => join(root, name);
  const read: TestClass["read"] = (name) => readFileSync(path(name), "utf8");
  const write: TestClass["write"] = (name, text) => writeFileAtomically(path(name), text);
  const run: TestClass["run"] = async (more) => {
    const gradebook = "sheet.csv" in files ? path("sheet.csv") : undefined;
    const options = { out: path("out"), gradebook, ...more };
    const assignment = await loadAssignment(EXAMPLE);
    return formatSummary(
      await gradeClass(assignment, path("in"), options, grader, () => undefined),
    );
  };
  const totals: TestClass["totals"] = () => {
    const { students } = JSON.parse(read("out/results.json")) as {
      students: { total: number | null }[];
    };
    return students.map(({ total }) => total);
  };
  return { path, read, write, run, totals };
}
