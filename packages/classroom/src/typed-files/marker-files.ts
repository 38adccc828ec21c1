// marks/<marker>.json: each marker writes only their own, so a shared drive or git can merge them.
import { basename, join } from "node:path";
import { readData } from "@bingo-kit/assignment/node";
import * as z from "zod";
import type { Concern } from "../concerns/concern.ts";
import { safeName } from "../store/file-names.ts";
import { savedNamesIn } from "./unread-files.ts";

const MAX_BYTES = 50_000_000;

export const lineCommentSchema = z.object({
  path: z.string(),
  line: z.int().min(1),
  text: z.string().min(1),
});
export const deductionSchema = z.object({ points: z.number().min(0), reason: z.string().min(1) });

const entrySchema = z.object({
  id: z.string(),
  /** The hash of the work that was marked. */
  work: z.string(),
  /** Of rubric.yaml, by id. */
  items: z.array(z.string()),
  comments: z.array(lineCommentSchema),
  /** Files to grade in place of those of one piece of work. */
  fix: z
    .object({ key: z.string(), work: z.string(), files: z.record(z.string(), z.string()) })
    .optional(),
  /** What that fix costs the student. */
  deduction: deductionSchema.optional(),
  /** The keys of others' fixes and deductions that this marker has replaced or taken back. */
  withdrawn: z.array(z.string()).optional(),
  /** The hash of work for which this marker has kept everyone's earlier marks. */
  kept: z.string().optional(),
});

const fileSchema = z.object({
  formatVersion: z.literal([1, 2]),
  marker: z.string(),
  students: z.array(entrySchema),
});

export type LineComment = z.infer<typeof lineCommentSchema>;
export type Deduction = z.infer<typeof deductionSchema>;
export type MarkerEntry = z.infer<typeof entrySchema>;
export type MarkerFile = z.infer<typeof fileSchema>;

export function markerPath(folder: string, marker: string): string {
  return join(folder, "marks", `${safeName(marker.toLowerCase())}.json`);
}

export function readMarkerFile(path: string): MarkerFile {
  return readData(path, JSON.parse, fileSchema, MAX_BYTES);
}

/** Each marker's own file. Anything else in marks/ may be a second copy of one. */
export function readMarkerFiles(folder: string): { files: MarkerFile[]; unread: Concern[] } {
  const files: MarkerFile[] = [];
  const unread: Concern[] = [];
  for (const name of savedNamesIn(join(folder, "marks"))) {
    const path = join(folder, "marks", name);
    const file = name.endsWith(".json") ? readMarkerFile(path) : undefined;
    const ownName = file && basename(markerPath(folder, file.marker));
    if (file && ownName?.normalize() === name.normalize()) files.push(file);
    else unread.push({ kind: "unread-file", path, of: `marks/${ownName ?? "<marker>.json"}` });
  }
  return { files, unread };
}
