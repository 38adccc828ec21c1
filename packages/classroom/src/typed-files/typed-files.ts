import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { Raised } from "../concerns/concern.ts";
import { groupBy } from "../group-by.ts";
import type { ImportedClass } from "../store/store.ts";
import { leftByUpgrade } from "../upgrade/folder.ts";
import { readFixes, type Fix } from "./fixes.ts";
import { readMarkerFiles, type MarkerEntry, type MarkerFile } from "./marker-files.ts";
import type { TypedMarks } from "./marks-row.ts";
import { readMarks, startMarks } from "./marks.ts";
import {
  POLICY_TEMPLATE,
  readOwnPolicy,
  readPolicy,
  type Policy,
  type TypedPolicy,
} from "./policy.ts";
import { readRubric, startRubric, type RubricItem } from "./rubric.ts";
import { unreadFilesIn } from "./unread-files.ts";

export type SignedEntry = MarkerEntry & { marker: string };

/** All that people have typed into a class's folder. */
export interface TypedFiles {
  policy: Policy;
  /** What policy.yaml itself says, without the course's rules. */
  ownPolicy: TypedPolicy;
  marks: Map<string, TypedMarks>;
  /** Those in fixes/. The desk's are in its entries. */
  fixes: Map<string, Fix>;
  rubric: RubricItem[];
  /** By student id: what each marker has done at the desk. */
  entries: Map<string, SignedEntry[]>;
  /** About what was typed and is not used, or is not clear. */
  raised: Raised[];
}

/** Makes the files that people fill in. Only grade-class does, so that two desks never both make one. */
export function startTypedFiles(
  folder: string,
  imported: ImportedClass,
  checkIds: readonly string[],
): void {
  const policy = join(folder, "policy.yaml");
  if (!existsSync(policy)) writeFileAtomically(policy, POLICY_TEMPLATE);
  startMarks(
    join(folder, "marks.csv"),
    imported,
    readPolicy(policy, checkIds, imported.course?.policy),
  );
  startRubric(folder, imported.assignment);
}

export async function readTypedFiles(
  folder: string,
  imported: ImportedClass,
  checkIds: readonly string[],
): Promise<TypedFiles> {
  const policy = readPolicy(join(folder, "policy.yaml"), checkIds, imported.course?.policy);
  const typed = readMarks(join(folder, "marks.csv"), imported, policy);
  const fixed = await readFixes(folder, imported);
  const markers = readMarkerFiles(folder);
  const signed = signEntries(markers.files, imported);
  const unread = [...unreadFilesIn(folder, imported.gradebook?.sheet.path), ...markers.unread];
  return {
    policy,
    ownPolicy: readOwnPolicy(join(folder, "policy.yaml")),
    marks: typed.marks,
    fixes: fixed.fixes,
    rubric: readRubric(folder, imported.assignment),
    entries: groupBy(signed.entries, ({ id }) => id),
    raised: [
      ...[...unread, ...leftByUpgrade(folder)].map((concern) => ({ concern })),
      ...typed.raised,
      ...fixed.raised,
      ...signed.raised,
    ],
  };
}

function signEntries(
  files: readonly MarkerFile[],
  { handIns }: ImportedClass,
): { entries: SignedEntry[]; raised: Raised[] } {
  // A student's folder may have been renamed from Bob to bob.
  const ids = new Map(handIns.map(({ id }) => [id.toLowerCase(), id]));
  for (const { id } of handIns) ids.set(id, id);

  const entries: SignedEntry[] = [];
  const raised: Raised[] = [];
  for (const { marker, students } of files) {
    for (const entry of students) {
      const id = ids.get(entry.id) ?? ids.get(entry.id.toLowerCase());
      if (id !== undefined) entries.push({ ...entry, marker, id });
      else raised.push({ concern: { kind: "marks-for-nobody", marker, id: entry.id } });
    }
  }
  return { entries, raised };
}
