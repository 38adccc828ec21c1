// rubric.yaml belongs to the markers. They change it at the desk or in an editor.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readData } from "@bingo-kit/authoring";
import type { Assignment } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import { parse } from "yaml";
import * as z from "zod";

export const rubricItemSchema = z.strictObject({
  id: z.coerce.string(),
  /** The manual item whose full points it changes. Without one, it changes the total. */
  for: z.string().optional(),
  points: z.number(),
  comment: z.string(),
});

export type RubricItem = z.infer<typeof rubricItemSchema>;

const rubricSchema = z.strictObject({
  formatVersion: z.literal(1),
  items: z.array(rubricItemSchema),
});

export function rubricPath(folder: string): string {
  return join(folder, "rubric.yaml");
}

export function readRubric(folder: string, { manual }: Assignment): RubricItem[] {
  const path = rubricPath(folder);
  if (!existsSync(path)) return [];
  const { items } = readData(path, parse, rubricSchema);
  for (const item of items) {
    if (items.find(({ id }) => id === item.id) !== item)
      throw new InputError(`${path}: two items have the id "${item.id}"`);
    if (item.for !== undefined && !manual.some(({ id }) => id === item.for))
      throw new InputError(
        `${path}: "${item.id}" is for "${item.for}", which is no manual item of this assignment`,
      );
  }
  return items;
}
