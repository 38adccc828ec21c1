// history/<id>/ gets a new file each time that a student's result or its inputs change. No file is ever
// changed, so two copies of the folder merge without conflict. No total is worked out from these.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import * as z from "zod";
import type { Student } from "../results.ts";
import { safeName } from "../store/file-names.ts";
import { readKitsJson } from "../store/kits-json.ts";
import { hashOf, type HandIn } from "../store/store.ts";
import { upgradeResult } from "../upgrade/results.ts";
import { editsBetween, editSchema, type Edit } from "./edits.ts";
import { inputsSchema, type Inputs } from "./inputs.ts";

/** As much of a student's result as later runs need. */
const recordedResultSchema = z.object({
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

const recordedTotalSchema = recordedResultSchema
  .pick({ status: true, pending: true, total: true })
  .extend({ report: z.object({ score: z.number() }).optional() });

export type RecordedTotal = z.infer<typeof recordedTotalSchema>;

const recordSchema = z.object({
  formatVersion: z.literal(1),
  at: z.string(),
  /** Only from release 0.2.0: the marker whose desk saw it. */
  by: z.string().optional(),
  /** Set if the outputs were not written with it, so that no platform can have had it from the kit. */
  isUnwritten: z.literal(true).optional(),
  /** The student's result. */
  standing: recordedResultSchema,
  /** Release 0.2.0 kept none. */
  inputs: inputsSchema.optional(),
  /** Since the last record that this copy of the folder had. After a merge, that may not be the one before. */
  change: z.object({ from: recordedTotalSchema, edits: z.array(editSchema) }).optional(),
});

export type HistoryRecord = z.infer<typeof recordSchema>;

/** A student's result as it is now, and what it follows from. */
export interface Snapshot {
  standing: RecordedResult;
  inputs: Inputs;
}

/** Adds a marker's name to an edit, if it is theirs. */
export type Signer = (edit: Edit) => Edit;

export function snapshotOf(student: Student, inputs: Inputs): Snapshot {
  return { standing: recordedResultSchema.parse(student), inputs };
}

function isSameResult(one: RecordedResult | undefined, other: RecordedResult): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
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

  /** The record that was made when this result went into the outputs. */
  recordOf(result: RecordedResult): HistoryRecord | undefined {
    return this.of(result.id).findLast(
      ({ standing, isUnwritten }) => !isUnwritten && isSameResult(standing, result),
    );
  }

  record(
    { standing, inputs }: Snapshot,
    { isUnwritten, sign = (edit) => edit }: { isUnwritten?: true; sign?: Signer } = {},
  ): void {
    const last = this.of(standing.id).at(-1);
    if (last && this.storedFor(standing.id).length === 0) this.add(last);
    const change = last?.inputs && {
      from: recordedTotalSchema.parse(last.standing),
      edits: editsBetween(last.inputs, inputs).map(sign),
    };
    const isSame = change?.edits.length === 0 && isSameResult(last?.standing, standing);
    const isNowWritten = last?.isUnwritten && !isUnwritten;
    if (isSame && !isNowWritten) return;
    // After the last, even if that came from a computer whose clock is ahead.
    const at = new Date(Math.max(Date.now(), Date.parse(last?.at ?? "0") + 1)).toISOString();
    this.add({ formatVersion: 1, at, isUnwritten, standing, inputs, change });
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
