// What results.json says of the last run that wrote the outputs.
import { statSync } from "node:fs";
import * as z from "zod";
import { readKitsJson } from "../store/kits-json.ts";
import { hashOf, type HandIn } from "../store/store.ts";
import { storedResultSchema, type RecordedResult } from "./history.ts";

interface LastRun {
  at: string;
  assignment: string;
  students: RecordedResult[];
  /** Their `hashOfStudents`. */
  hash: string;
}

/** Undefined if there is no file that can be read, as it is only an output. */
export function readLastRun(path: string, handIns: readonly HandIn[]): LastRun | undefined {
  const schema = z.object({
    formatVersion: z.literal(1),
    assignment: z.string(),
    students: z.array(storedResultSchema(handIns)),
  });
  const stored = readKitsJson(path);
  const lastRun = schema.safeParse(stored).data;
  if (!lastRun) return undefined;
  const hash = hashOfStudents((stored as { students: object[] }).students);
  return { ...lastRun, at: statSync(path).mtime.toISOString(), hash };
}

/** The same for the students of a run as for those in its results.json, which words their concerns. */
export function hashOfStudents(students: readonly object[]): string {
  const bare = students.map((student) => ({ ...student, concerns: [], doubts: [], warnings: [] }));
  return hashOf(JSON.stringify(bare));
}

/** Until they have work, a student goes by the gradebook's id, which may not be the download's. */
export function underPresentIds(
  earlier: readonly RecordedResult[],
  handIns: readonly HandIn[],
): RecordedResult[] {
  const known = new Set(earlier.map(({ id }) => id));
  const newcomers = handIns.filter(({ id }) => !known.has(id));
  const byRosterId = new Map(newcomers.map(({ id, enrolled }) => [enrolled?.ids[0], id]));
  const inAnyCase = new Map(newcomers.map(({ id }) => [id.toLowerCase(), id]));
  return earlier.map((student) => ({
    ...student,
    id:
      (student.status === "missing" ? byRosterId.get(student.id) : undefined) ??
      inAnyCase.get(student.id.toLowerCase()) ??
      student.id,
  }));
}
