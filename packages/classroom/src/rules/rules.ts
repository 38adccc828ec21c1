import { join } from "node:path";
import type { Files } from "@bingo-kit/judge";
import { groupBy } from "../group-by.ts";
import type { ImportedClass } from "../store/store.ts";
import { readFixes } from "./fixes.ts";
import { readMarkerFiles, type MarkerEntry } from "./marker-files.ts";
import { openMarks, type TypedMarks } from "./marks.ts";
import { openPolicy, type Policy } from "./policy.ts";
import { readRubric, type RubricItem } from "./rubric.ts";

/** All that people have typed into a class's folder. */
export interface Rules {
  policy: Policy;
  marks: Map<string, TypedMarks>;
  fixes: Map<string, Files>;
  rubric: RubricItem[];
  /** By student id: what each marker has done at the desk. */
  entries: Map<string, (MarkerEntry & { marker: string })[]>;
  /** About what was typed and is not used. */
  warnings: string[];
}

export async function readRules(
  folder: string,
  imported: ImportedClass,
  checkIds: readonly string[],
): Promise<Rules> {
  const policy = openPolicy(join(folder, "policy.yaml"), checkIds);
  const typed = openMarks(join(folder, "marks.csv"), imported, policy);
  const fixed = await readFixes(folder, imported);
  const entries = readMarkerFiles(folder).flatMap(({ marker, students }) =>
    students.map((entry) => ({ ...entry, marker })),
  );
  const ids = new Set(imported.handIns.map(({ id }) => id));
  const strays = entries
    .filter(({ id }) => !ids.has(id))
    .map(
      ({ marker, id }) => `${marker}'s marks for "${id}" are not used, as no student has that id`,
    );
  return {
    policy,
    marks: typed.marks,
    fixes: fixed.fixes,
    rubric: readRubric(folder, imported.assignment),
    entries: groupBy(entries, ({ id }) => id),
    warnings: [...typed.warnings, ...fixed.warnings, ...strays],
  };
}
