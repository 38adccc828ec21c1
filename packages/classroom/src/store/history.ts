// history/<id>/ gets a new file each time that a student's result changes. No file is ever changed,
// so two copies of the folder merge without conflict. No total is worked out from these.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import * as z from "zod";
import type { Student } from "../results.ts";
import { upgradeResult } from "../upgrade/results.ts";
import { safeName } from "./file-names.ts";
import { readKitsJson } from "./kits-json.ts";
import { hashOf, type HandIn } from "./store.ts";

/** As much of a student's result as tells what moved their total. */
export const recordedResultSchema = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(["graded", "missing", "unreadable", "error"]),
  pending: z.boolean(),
  total: z.number().nullable(),
  late: z.boolean().optional(),
  handedInAt: z.string().optional(),
  group: z.string().optional(),
  work: z.string(),
  fix: z.string().optional(),
  extraDays: z.number().optional(),
  adapted: z.object({ key: z.string(), maxTotal: z.number() }).optional(),
  madeFor: z.record(z.string(), z.string()).optional(),
  marking: z
    .object({
      markers: z.array(z.string()),
      items: z.array(z.object({ points: z.number() })),
      comments: z.array(z.object({ text: z.string() })),
      reason: z.string().optional(),
    })
    .optional(),
  comment: z.string().optional(),
  daysLate: z.number().optional(),
  adjust: z.number().optional(),
  latePenalty: z.number().optional(),
  penaltyByPolicy: z.literal(true).optional(),
  override: z.number().optional(),
  report: z
    .object({
      score: z.number(),
      manual: z.array(z.object({ points: z.number().nullable() })),
      checks: z
        .array(
          z.object({
            id: z.string(),
            points: z.number(),
            maxPoints: z.number(),
            voided: z.literal(true).optional(),
          }),
        )
        .transform((checks) =>
          checks.filter(({ points, maxPoints, voided }) => voided ?? points < maxPoints),
        ),
    })
    .optional(),
});

export type RecordedResult = z.infer<typeof recordedResultSchema>;

/** For a result that any release may have stored. */
export function storedResultSchema(handIns: readonly HandIn[]): z.ZodType<RecordedResult> {
  return z.preprocess((stored) => upgradeResult(stored, handIns), recordedResultSchema);
}

const recordSchema = z.object({
  formatVersion: z.literal(1),
  at: z.string(),
  /** The marker whose desk saw it. */
  by: z.string().optional(),
  /** Set if the outputs were not written with it, so that no platform can have had it from the kit. */
  isUnwritten: z.literal(true).optional(),
  /** The student's result. */
  standing: recordedResultSchema,
});

export type HistoryRecord = z.infer<typeof recordSchema>;

export function isSameResult(result: RecordedResult | undefined, student: Student): boolean {
  return JSON.stringify(result) === JSON.stringify(recordedResultSchema.parse(student));
}

export class History {
  private readonly folder: string;
  private readonly schema: z.ZodType<HistoryRecord>;
  private readonly read = new Map<string, HistoryRecord>();

  /** `opening` stands for the past of a student who has no file yet. */
  constructor(
    classFolder: string,
    handIns: readonly HandIn[],
    private readonly opening: ReadonlyMap<string, HistoryRecord>,
  ) {
    this.folder = join(classFolder, "history");
    this.schema = recordSchema.extend({ standing: storedResultSchema(handIns) });
  }

  /** The oldest first. */
  of(id: string): HistoryRecord[] {
    const records = this.storedFor(id);
    return records.length > 0 ? records : [this.opening.get(id) ?? []].flat();
  }

  record(students: readonly Student[], how: Pick<HistoryRecord, "by" | "isUnwritten">): void {
    for (const student of students) {
      const last = this.of(student.id).at(-1);
      if (last && this.storedFor(student.id).length === 0) this.add(last);
      const isNowWritten = last?.isUnwritten && !how.isUnwritten;
      if (isSameResult(last?.standing, student) && !isNowWritten) continue;
      // After the last, even if that came from a computer whose clock is ahead.
      const at = new Date(Math.max(Date.now(), Date.parse(last?.at ?? "0") + 1)).toISOString();
      this.add({ formatVersion: 1, at, ...how, standing: recordedResultSchema.parse(student) });
    }
  }

  private add(record: HistoryRecord): void {
    const text = JSON.stringify(record);
    const name = `${record.at.replace(/\D/g, "")}-${hashOf(text).slice(0, 8)}.json`;
    writeFileAtomically(join(this.folderOf(record.standing.id), name), text);
  }

  private storedFor(id: string): HistoryRecord[] {
    const folder = this.folderOf(id);
    const names = existsSync(folder) ? readdirSync(folder).sort() : [];
    return names
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => this.recordAt(join(folder, name)) ?? [])
      .filter(({ standing }) => standing.id.toLowerCase() === id.toLowerCase());
  }

  /** Undefined for a file that is damaged or only half synced. */
  private recordAt(path: string): HistoryRecord | undefined {
    const record = this.read.get(path) ?? this.schema.safeParse(readKitsJson(path)).data;
    if (record) this.read.set(path, record);
    return record;
  }

  private folderOf(id: string): string {
    return join(this.folder, safeName(id.toLowerCase()));
  }
}
