// An edit is one difference between a student's inputs at two times, with the old and the new value.
import * as z from "zod";
import { rubricItemSchema } from "../typed-files/rubric.ts";
import { fixSchema, valueSchema, type Inputs } from "./inputs.ts";

/** `by` is set only by the desk that saved the edit, as a file does not say who changed it. */
const signed = z.object({ by: z.string().optional() });

export const editSchema = z.discriminatedUnion("kind", [
  signed.extend({ kind: z.literal("work"), from: z.string(), to: z.string() }),
  signed.extend({
    kind: z.literal("setting"),
    source: z.string(),
    name: z.string(),
    from: valueSchema.optional(),
    to: valueSchema.optional(),
  }),
  signed.extend({
    kind: z.literal("item"),
    marker: z.string(),
    id: z.string(),
    item: rubricItemSchema.optional(),
    isGiven: z.boolean(),
  }),
  signed.extend({
    kind: z.literal("rubric"),
    id: z.string(),
    from: rubricItemSchema.optional(),
    to: rubricItemSchema.optional(),
  }),
  signed.extend({
    kind: z.literal("fix"),
    owner: z.string(),
    from: fixSchema.optional(),
    to: fixSchema.optional(),
  }),
  signed.extend({ kind: z.literal("keep"), marker: z.string(), isKept: z.boolean() }),
  signed.extend({
    kind: z.literal("check"),
    id: z.string(),
    from: z.number().optional(),
    to: z.number().optional(),
  }),
]);

export type Edit = z.infer<typeof editSchema>;

export function editsBetween(before: Inputs, now: Inputs): Edit[] {
  const edits: Edit[] = [];
  if (before.work !== now.work) edits.push({ kind: "work", from: before.work, to: now.work });
  for (const { key, from, to } of differences(before.fixes, now.fixes, ["owner"]))
    edits.push({ kind: "fix", ...key, from, to });
  // Other files score differently in many checks, and a list of those would bury the cause.
  const areFilesSame = edits.length === 0;

  for (const { key, from, to } of differences(before.settings, now.settings, ["source", "name"]))
    edits.push({ kind: "setting", ...key, from: from?.value, to: to?.value });
  for (const { key, to } of differences(before.given, now.given, ["marker", "id"])) {
    const item = (to ? now : before).rubric.find(({ id }) => id === key.id);
    edits.push({ kind: "item", ...key, item, isGiven: to !== undefined });
  }
  for (const { key, from, to } of differences(before.rubric, now.rubric, ["id"])) {
    const hasIt = ({ given }: Inputs): boolean => given.some(({ id }) => id === key.id);
    if (hasIt(before) && hasIt(now)) edits.push({ kind: "rubric", ...key, from, to });
  }
  for (const { key, to } of differences(before.kept, now.kept, ["marker"]))
    edits.push({ kind: "keep", ...key, isKept: to !== undefined });
  if (areFilesSame)
    for (const { key, from, to } of differences(before.checks, now.checks, ["id"]))
      edits.push({ kind: "check", ...key, from: from?.points, to: to?.points });
  return edits;
}

interface Difference<Item, Field extends keyof Item> {
  key: Pick<Item, Field>;
  from?: Item;
  to?: Item;
}

/** Pairs the items that agree in `fields`, and returns each that was removed, changed or added. */
function differences<Item, Field extends keyof Item>(
  before: readonly Item[],
  now: readonly Item[],
  fields: Field[],
): Difference<Item, Field>[] {
  const pairs = new Map<string, Difference<Item, Field>>();
  const add = (side: "from" | "to", item: Item): void => {
    const values = fields.map((field) => [field, item[field]]);
    const key = Object.fromEntries(values) as Pick<Item, Field>;
    const name = JSON.stringify(key);
    pairs.set(name, { ...pairs.get(name), key, [side]: item });
  };
  for (const item of before) add("from", item);
  for (const item of now) add("to", item);
  return [...pairs.values()].filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
}
