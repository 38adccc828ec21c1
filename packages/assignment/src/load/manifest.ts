import { LIMITS, MAX_STEPS } from "@bingo-kit/sandbox/limits";
import * as z from "zod";
import type { Manifest } from "../assignment.ts";

const id = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "must be lower-case words joined by hyphens");

export const manifestSchema: z.ZodType<Manifest> = z.strictObject({
  formatVersion: z.literal(1),
  id,
  title: z.string(),
  copiedFrom: id.optional(),
  studentFiles: z.array(z.string()).min(1),
  programs: z
    .array(z.strictObject({ id, board: z.string().regex(/^[A-Z]\w*$/, "must be a class's name") }))
    .min(1)
    .optional(),
  entryFunction: z.string().optional(),
  next: z.string().optional(),
  tasks: z
    .array(z.strictObject({ title: z.string(), hints: z.array(z.string()).default([]) }))
    .min(1),
  manual: z
    .array(z.strictObject({ id, file: z.string(), maxPoints: z.number().positive() }))
    .default([]),
  limits: z.strictObject({ steps: z.int().min(LIMITS.stepsPerCall).max(MAX_STEPS) }).optional(),
  leads: z.strictObject({ trust: z.string(), isDictated: z.boolean().optional() }).optional(),
  instead: z.record(z.string(), z.string()).optional(),
  mistakes: z
    .record(
      id,
      z.strictObject({
        title: z.string(),
        hint: z
          .string()
          .endsWith("?", "must end in a question mark. Put the hint as a question")
          .optional(),
        when: z.enum(["endless", "missing"]).optional(),
      }),
    )
    .default({}),
});
