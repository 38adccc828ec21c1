import { existsSync } from "node:fs";
import { readText } from "@bingo-kit/files";
import { InputError } from "@bingo-kit/text";
import * as z from "zod";
import { describeTotal, labelOf, type Student } from "./results.ts";

const MAX_BYTES = 200_000_000;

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
      report: z
        .object({
          score: z.number(),
          checks: z.array(z.object({ id: z.string(), points: z.number() })),
        })
        .optional(),
    }),
  ),
});

type Earlier = z.infer<typeof earlierSchema>["students"][number];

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

/** A line for each student whose grade has moved, with the checks that moved it. */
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
    const checks = movedChecks(before, now);
    const [from, to] = [before, now].map((student) =>
      student.pending ? `${student.report?.score ?? 0} (pending)` : describeTotal(student),
    );
    if (from === to && checks.length === 0) return [];
    const cause = checks.join(", ") || (before.status === now.status ? "marks.csv" : "");
    return `${labelOf(now)}: ${from} -> ${to}${cause && `, by ${cause}`}`;
  });
  return [...moved, ...gone.map((one) => `${labelOf(one)}: no longer in the download`)];
}

function movedChecks(before: Earlier, now: Student): string[] {
  if (!before.report || !now.report) return [];
  const moves = new Map(before.report.checks.map(({ id, points }) => [id, -points]));
  for (const { id, points } of now.report.checks) moves.set(id, (moves.get(id) ?? 0) + points);
  return [...moves]
    .filter(([, move]) => move !== 0)
    .map(([id, move]) => `${id} ${move > 0 ? "+" : ""}${move}`);
}
