// rubric.yaml belongs to the markers. They change it at the desk or in an editor.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { stringify } from "yaml";
import * as z from "zod";
import { readTypedYaml } from "./typed-yaml.ts";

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
  items: z.array(rubricItemSchema).default([]),
});

export function rubricPath(folder: string): string {
  return join(folder, "rubric.yaml");
}

export function startRubric(folder: string, { rubric, manual }: Assignment): void {
  if (existsSync(rubricPath(folder))) return;
  const items = [
    ...manual.flatMap(({ id, maxPoints }) => [
      { id: `${id}-complete`, for: id, points: 0, comment: "Complete." },
      { id: `${id}-missing`, for: id, points: -maxPoints, comment: "Missing." },
    ]),
    { id: "style", points: -2, comment: "Names or layout make the code hard to read." },
  ];
  writeFileAtomically(rubricPath(folder), rubric ?? stringify({ formatVersion: 1, items }));
}

export function readRubric(folder: string, { manual }: Assignment): RubricItem[] {
  const path = rubricPath(folder);
  if (!existsSync(path)) return [];
  const { items } = readTypedYaml(path, rubricSchema);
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
