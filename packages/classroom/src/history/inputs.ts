// All that one student's result follows from. Each record of the history keeps these, so that the
// next can say which of them changed.
import * as z from "zod";
import type { Work } from "../grade/works.ts";
import type { Student } from "../results.ts";
import { hashOfFiles, type ImportedClass } from "../store/store.ts";
import { withoutRepeats } from "../total/without-repeats.ts";
import { deductionSchema } from "../typed-files/marker-files.ts";
import type { Penalty, TypedPolicy } from "../typed-files/policy.ts";
import { rubricItemSchema } from "../typed-files/rubric.ts";
import type { TypedFiles } from "../typed-files/typed-files.ts";

/** A list is for a rule such as void, or a column in which the rows of a group differ. */
export const valueSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.array(z.union([z.string(), z.number()])),
]);

export const fixSchema = z.object({
  /** A marker, or a folder in fixes/. */
  owner: z.string(),
  isInFolder: z.boolean(),
  paths: z.array(z.string()),
  hash: z.string(),
  deduction: deductionSchema.optional(),
});

export const inputsSchema = z.object({
  work: z.string(),
  /** Each column or rule that has a value, with the file that it stands in. */
  settings: z.array(z.object({ source: z.string(), name: z.string(), value: valueSchema })),
  given: z.array(z.object({ marker: z.string(), id: z.string() })),
  /** Only the items that this student was given. */
  rubric: z.array(rubricItemSchema),
  fixes: z.array(fixSchema),
  /** The markers who have kept the marks for new work, and that work. */
  kept: z.array(z.object({ marker: z.string(), work: z.string() })),
  checks: z.array(z.object({ id: z.string(), points: z.number() })),
});

export type Inputs = z.infer<typeof inputsSchema>;
export type Value = z.infer<typeof valueSchema>;
type Settings = Record<string, Value | undefined>;

export function inputsOf(
  imported: ImportedClass,
  typedFiles: TypedFiles,
  work: Work,
  { report }: Student,
): Inputs {
  const entries = work.team.flatMap((id) => typedFiles.entries.get(id) ?? []);
  const given = entries.flatMap(({ marker, items }) => items.map((id) => ({ marker, id })));
  // Parsing puts the keys in the order that they have when they are read back.
  return inputsSchema.parse({
    work: work.hash,
    settings: [
      ...settingsIn("the download", arrivalOf(imported, work)),
      ...settingsIn("marks.csv", columnsOf(imported, typedFiles, work)),
      ...settingsIn("policy.yaml", rulesOf(typedFiles.ownPolicy)),
      ...settingsIn("course.yaml", courseRulesOf(imported, work)),
    ],
    given,
    rubric: typedFiles.rubric.filter((item) => given.some(({ id }) => id === item.id)),
    fixes: work.agreed.fixes.map(({ by, inFolder, files, deduction }) => ({
      owner: by,
      isInFolder: inFolder !== undefined,
      paths: Object.keys(files),
      hash: hashOfFiles(files),
      deduction,
    })),
    kept: entries.flatMap(({ marker, kept }) => (kept ? { marker, work: kept } : [])),
    checks: report?.checks ?? [],
  } satisfies Inputs);
}

function settingsIn(source: string, settings: Settings): Inputs["settings"] {
  return Object.entries(settings).flatMap(([name, value]) => {
    const isBlank = value === undefined || (Array.isArray(value) && value.length === 0);
    return isBlank ? [] : { source, name, value };
  });
}

function arrivalOf({ handIns }: ImportedClass, { id, time, late, enrolled }: Work): Settings {
  return {
    time,
    late: late || undefined,
    due: enrolled?.due,
    draft: enrolled?.isDraft ? true : undefined,
    group: handIns.find((handIn) => handIn.id === id)?.group,
  };
}

function columnsOf({ assignment }: ImportedClass, { marks }: TypedFiles, work: Work): Settings {
  const { latePenalty, override, comment, extension, showsHidden } = work.agreed;
  const rows = work.team.flatMap((id) => marks.get(id) ?? []);
  const columns: Settings = {
    adjust: withoutRepeats(rows.flatMap(({ adjust }) => adjust ?? [])),
    late_penalty: asTyped(latePenalty),
    override,
    comment,
    due: extension?.typed,
    group: marks.get(work.id)?.group,
    show_hidden: showsHidden,
  };
  for (const [at, { id }] of assignment.manual.entries())
    columns[id] = withoutRepeats(rows.flatMap(({ manual }) => manual[at] ?? []));
  return columns;
}

function rulesOf(policy: TypedPolicy): Settings {
  return {
    ...policy,
    latePenalty: asTyped(policy.latePenalty),
    maxLatePenalty: asTyped(policy.maxLatePenalty),
  };
}

function courseRulesOf({ course }: ImportedClass, { extraDays }: Work): Settings {
  const rules: Settings = { ...rulesOf(course?.policy ?? {}), extraDays: extraDays || undefined };
  for (const [task, points] of Object.entries(course?.points ?? {}))
    rules[`points of task ${task}`] = points;
  return { ...rules, drop: course?.drop };
}

function asTyped(penalty: Penalty | undefined): Value | undefined {
  return penalty?.isPercent ? `${penalty.amount}%` : penalty?.amount;
}
