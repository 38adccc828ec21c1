// What the page can ask to have saved. Each is one small change, and doing it twice does no harm,
// so that two tabs never undo each other and a failed save can be tried again.
import { deductionSchema, lineCommentSchema, rubricItemSchema } from "@bingo-kit/classroom/marking";
import * as z from "zod";

const target = { id: z.string(), work: z.string() };

export const filesSchema = z.record(z.string(), z.string());

export const changeSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("items"),
    ...target,
    give: z.array(z.string()),
    takeBack: z.array(z.string()),
  }),
  z.object({
    kind: z.literal("comment"),
    ...target,
    comment: lineCommentSchema,
    isOn: z.boolean(),
  }),
  /** Everyone's marks hold for the work as it is now. To undo that, give the `work` that the marker's were for. */
  z.object({ kind: z.literal("keep"), ...target, isOn: z.boolean().optional() }),
  /** With no files, the fix is taken back. `replaces` is the fix that the marker saw, or its hash. */
  z.object({
    kind: z.literal("fix"),
    ...target,
    files: filesSchema,
    deduction: deductionSchema.optional(),
    replaces: z.union([z.string(), filesSchema]).optional(),
  }),
  z.object({
    kind: z.literal("rubric"),
    item: rubricItemSchema.refine(({ comment }) => comment.trim(), "an item needs a comment"),
    replaces: rubricItemSchema.optional(),
    /** Where a new item goes, counting from 0. By default it is the last. */
    position: z.int().min(0).optional(),
  }),
  z.object({ kind: z.literal("delete"), item: rubricItemSchema }),
]);

export type Change = z.infer<typeof changeSchema>;
export type RubricChange = Extract<Change, { kind: "rubric" | "delete" }>;
export type MarkChange = Extract<Change, { kind: "items" | "comment" | "keep" }>;
