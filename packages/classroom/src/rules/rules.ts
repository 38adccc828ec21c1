import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/files";
import { groupBy } from "../group-by.ts";
import type { ImportedClass } from "../store/store.ts";
import { copiesIn, markerFilesIn, type Copy } from "./copies.ts";
import { readFixes, type Fix } from "./fixes.ts";
import { readMarkerFile, type MarkerEntry } from "./marker-files.ts";
import { readMarks, startMarks, type TypedMarks } from "./marks.ts";
import { POLICY_TEMPLATE, readPolicy, type Policy } from "./policy.ts";
import { readRubric, startRubric, type RubricItem } from "./rubric.ts";

export type SignedEntry = MarkerEntry & { marker: string };

/** All that people have typed into a class's folder. */
export interface Rules {
  policy: Policy;
  marks: Map<string, TypedMarks>;
  /** Those in fixes/. The desk's are in its entries. */
  fixes: Map<string, Fix>;
  rubric: RubricItem[];
  /** By student id: what each marker has done at the desk. */
  entries: Map<string, SignedEntry[]>;
  copies: Copy[];
  /** About what was typed and is not used. */
  warnings: string[];
}

/** Makes the files that people fill in. Only grade-class does, so that two desks never both make one. */
export function startRules(
  folder: string,
  imported: ImportedClass,
  checkIds: readonly string[],
): void {
  const policy = join(folder, "policy.yaml");
  if (!existsSync(policy)) writeFileAtomically(policy, POLICY_TEMPLATE);
  startMarks(join(folder, "marks.csv"), imported, readPolicy(policy, checkIds));
  startRubric(folder, imported.assignment);
}

/** With a `copy`, that is read in place of its original. */
export async function readRules(
  folder: string,
  imported: ImportedClass,
  checkIds: readonly string[],
  copy?: Copy,
): Promise<Rules> {
  const pathOf = (name: string): string =>
    copy?.of === join(folder, name) ? copy.path : join(folder, name);
  const policy = readPolicy(pathOf("policy.yaml"), checkIds);
  const typed = readMarks(pathOf("marks.csv"), imported, policy);
  const fixed = await readFixes(folder, imported);
  const markers = markerFilesIn(folder);
  if (copy && markers.copies.some(({ path }) => path === copy.path))
    markers.files.set(copy.of, readMarkerFile(copy.path));

  // A folder may have been renamed from Bob to bob.
  const ids = new Map(imported.handIns.map(({ id }) => [id.toLowerCase(), id]));
  for (const { id } of imported.handIns) ids.set(id, id);
  const entries = [...markers.files.values()].flatMap(({ marker, students }) =>
    students.map((entry) => ({
      ...entry,
      marker,
      id: ids.get(entry.id) ?? ids.get(entry.id.toLowerCase()) ?? entry.id,
    })),
  );
  const strays = entries
    .filter(({ id }) => !ids.has(id))
    .map(
      ({ marker, id }) => `${marker}'s marks for "${id}" are not used, as no student has that id`,
    );
  return {
    policy,
    marks: typed.marks,
    fixes: fixed.fixes,
    rubric: readRubric(folder, imported.assignment, pathOf("rubric.yaml")),
    entries: groupBy(entries, ({ id }) => id),
    copies: [...copiesIn(folder), ...markers.copies],
    warnings: [...typed.warnings, ...fixed.warnings, ...strays],
  };
}
