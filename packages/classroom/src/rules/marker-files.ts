// marks/<marker>.json: each marker writes only their own, so a shared drive or git can merge them.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readData } from "@bingo-kit/authoring";
import * as z from "zod";
import { safeName } from "../store/file-names.ts";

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
  /** For a fix. */
  deduction: deductionSchema.optional(),
});

const fileSchema = z.object({
  formatVersion: z.literal(1),
  marker: z.string(),
  students: z.array(entrySchema),
});

export type LineComment = z.infer<typeof lineCommentSchema>;
export type MarkerEntry = z.infer<typeof entrySchema>;
export type MarkerFile = z.infer<typeof fileSchema>;

export function markerPath(folder: string, marker: string): string {
  return join(folder, "marks", `${safeName(marker.toLowerCase())}.json`);
}

export function readMarkerFile(path: string): MarkerFile {
  return readData(path, JSON.parse, fileSchema, MAX_BYTES);
}

export function readMarkerFiles(folder: string): MarkerFile[] {
  const marks = join(folder, "marks");
  const names = existsSync(marks) ? readdirSync(marks).sort() : [];
  return names
    .filter((name) => /^[^.].*\.json$/.test(name))
    .map((name) => {
      const file = readMarkerFile(join(marks, name));
      // A shared drive may leave a second copy, which no desk can change.
      const isCopy = join(marks, name) !== markerPath(folder, file.marker);
      return isCopy ? { ...file, marker: `${file.marker} (in marks/${name})` } : file;
    });
}
