import { existsSync } from "node:fs";
import { readText } from "@bingo-kit/files";
import { InputError } from "@bingo-kit/text";
import * as z from "zod";
import { describeTotal, labelOf, type Student } from "../results.ts";
import type { HandIn } from "../store/store.ts";

const MAX_BYTES = 500_000_000;

const earlierSchema = z.object({
  formatVersion: z.literal(1),
  assignment: z.string(),
  students: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      status: z.enum(["graded", "missing", "unreadable", "error"]),
      pending: z.boolean(),
      total: z.number().nullable(),
      group: z.string().optional(),
      work: z.string().optional(),
      fix: z.string().optional(),
      madeFor: z.record(z.string(), z.string()).optional(),
      marking: z
        .object({ items: z.array(z.object({ points: z.number() })), reason: z.string().optional() })
        .optional(),
      daysLate: z.number().optional(),
      adjust: z.number().optional(),
      latePenalty: z.number().optional(),
      penaltyByPolicy: z.literal(true).optional(),
      override: z.number().optional(),
      report: z
        .object({
          score: z.number(),
          manual: z.array(z.object({ points: z.number().nullable() })),
          checks: z.array(
            z.object({ id: z.string(), points: z.number(), voided: z.literal(true).optional() }),
          ),
        })
        .optional(),
    }),
  ),
});

export type Earlier = z.infer<typeof earlierSchema>["students"][number];

/** The students of the last run into this folder, or undefined if there is none to compare with. */
export function readEarlierRun(path: string, assignment: string): Earlier[] | undefined {
  if (!existsSync(path)) return undefined;
  const text = readText(path, MAX_BYTES);
  let earlier;
  try {
    earlier = earlierSchema.parse(JSON.parse(text));
  } catch {
    throw new InputError(
      `${path}: this is not a file of results that can be read. Move it away, or give another --out.`,
    );
  }
  if (earlier.assignment === assignment) return earlier.students;
  throw new InputError(
    `${path}: this folder holds the results and marks of "${earlier.assignment}". Give another --out.`,
  );
}

/** A line for each student whose total has moved, with what moved it. */
export function describeChanges(
  earlier: readonly Earlier[],
  students: readonly Student[],
): string[] {
  const byId = new Map(earlier.map((student) => [student.id, student]));
  const present = new Set(students.map(({ id }) => id));
  const gone = earlier.filter(({ id }) => !present.has(id));
  const moved = students.flatMap((now) => {
    const before = byId.get(now.id);
    if (!before) return `${labelOf(now)}: new, ${describeTotal(now)}`;
    const [from, to] = [before, now].map((student) =>
      student.pending ? `${student.report?.score ?? 0} (pending)` : describeTotal(student),
    );
    if (from === to) return [];
    const causes = causesOf(before, now).join(", ");
    return `${labelOf(now)}: ${from} -> ${to}${causes && `, by ${causes}`}`;
  });
  return [...moved, ...gone.map((one) => `${labelOf(one)}: no longer in the download`)];
}

function causesOf(before: Earlier, now: Student): string[] {
  const differ = (read: (student: Earlier) => unknown): boolean =>
    JSON.stringify(read(before)) !== JSON.stringify(read(now));
  if (differ(({ override }) => override)) return ["marks.csv"];

  const isNewWork = before.work === undefined ? !before.report : before.work !== now.work;
  if (isNewWork) return [differ(({ group }) => group) ? "their group" : "a change of work"];
  const causes = differ(({ fix }) => fix) ? ["a fix"] : movedChecks(before, now);
  const isMarked = differ(({ adjust, report }) => [
    adjust,
    report?.manual.map(({ points }) => points),
  ]);
  if (isMarked && before.report && now.report)
    causes.push(
      differ(({ marking }) => [marking?.items.map(({ points }) => points), marking?.reason])
        ? "the markers"
        : "marks.csv",
    );
  // A share of the points moves with them, and is then no cause of its own.
  const isPenaltyNew =
    differ(({ latePenalty, penaltyByPolicy, daysLate }) => [
      !latePenalty,
      penaltyByPolicy,
      latePenalty && daysLate,
    ]) ||
    (causes.length === 0 && differ(({ latePenalty }) => latePenalty));
  if (isPenaltyNew) causes.push("the late penalty");
  return causes;
}

function movedChecks({ report: before }: Earlier, { report: now }: Student): string[] {
  if (!before || !now) return [];
  const moves = new Map(before.checks.map(({ id, points }) => [id, -points]));
  for (const { id, points } of now.checks) moves.set(id, (moves.get(id) ?? 0) + points);
  const voided = [...before.checks, ...now.checks]
    .filter((check) => check.voided)
    .map(({ id }) => id);
  return [...moves]
    .filter(([, move]) => move !== 0)
    .map(
      ([id, move]) =>
        `${id} ${move > 0 ? "+" : ""}${move}${voided.includes(id) ? " (void in policy.yaml)" : ""}`,
    );
}

/** Until they have work, a student goes by the gradebook's id, which may not be the download's. */
export function underPresentIds(
  earlier: readonly Earlier[],
  handIns: readonly HandIn[],
): Earlier[] {
  const known = new Set(earlier.map(({ id }) => id));
  const renamed = new Map(
    handIns.filter(({ id }) => !known.has(id)).map(({ id, enrolled }) => [enrolled?.ids[0], id]),
  );
  return earlier.map((student) =>
    student.status === "missing"
      ? { ...student, id: renamed.get(student.id) ?? student.id }
      : student,
  );
}
