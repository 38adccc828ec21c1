// course.yaml, as it was typed. Each mistake in it is told with its line.
import { describeIssue } from "@bingo-kit/assignment/node";
import { InputError } from "@bingo-kit/basics";
import { readText, refuseMergeConflict } from "@bingo-kit/basics/node";
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";
import * as z from "zod";
import { flag, POLICY_KEYS, wordList } from "../typed-files/policy.ts";
import { withoutCurlyQuotes } from "../typed-files/typed-yaml.ts";

const MAX_BYTES = 1_000_000;
const MAX_EXTRA_DAYS = 365;
const MAX_TASK_POINTS = 1000;

function wholeNumber(most: number): z.ZodType<number> {
  const rule = `must be a whole number from 0 to ${most}`;
  return z
    .string(rule)
    .refine((text) => /^\d+$/.test(text) && Number(text) <= most, rule)
    .transform(Number);
}

/** These may stand at the top, for every assignment, or under one. */
const SHARED_KEYS = {
  ...POLICY_KEYS,
  gradebook: z.string().optional(),
  roster: z.string().optional(),
  showHidden: flag.optional(),
  extraDays: z.record(z.string(), wholeNumber(MAX_EXTRA_DAYS)).optional(),
};

const entrySchema = z.strictObject({
  id: z.string(),
  column: z.string().optional(),
  maximum: z.string().optional(),
  quizColumn: z.string().optional(),
  quizMaximum: z.string().optional(),
  quizGradebook: z.string().optional(),
  points: z.record(z.string(), wholeNumber(MAX_TASK_POINTS)).optional(),
  drop: wordList.optional(),
  ...SHARED_KEYS,
});

const courseSchema = z.strictObject({
  formatVersion: z.literal("1", "must be 1").optional(),
  name: z.string(),
  assignments: z.array(entrySchema).min(1),
  ...SHARED_KEYS,
});

export type Entry = z.infer<typeof entrySchema>;

/** The way to one value, such as ["assignments", 1, "due"]. */
export type Keys = readonly PropertyKey[];

export class CourseFile {
  readonly content: z.infer<typeof courseSchema>;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(readonly path: string) {
    const text = readText(path, MAX_BYTES).replace(/\r\n?/g, "\n");
    refuseMergeConflict(path, text);
    // Every value is read as text, so that the id 007 keeps its zeros.
    this.document = parseDocument(text, {
      schema: "failsafe",
      lineCounter: this.lines,
      prettyErrors: false,
    });
    const error = this.document.errors.at(0);
    if (error)
      this.rejectAt(
        error.pos[0],
        `${error.message}. Look at the spaces that begin the line, and put quotes around a text that holds a colon`,
      );
    visit(this.document, {
      Pair: (_, { key, value }) => {
        if (isScalar(key) && value === null && String(key.value).includes(":"))
          this.rejectAt(key.range?.[0] ?? 0, `put a space after the colon in ${String(key.value)}`);
        return isScalar(value) && value.value === "" ? visit.REMOVE : undefined;
      },
      Scalar(_, scalar) {
        scalar.value = withoutCurlyQuotes(String(scalar.value));
      },
    });
    const parsed = courseSchema.safeParse(this.document.toJS() ?? {}, { reportInput: true });
    this.content = parsed.success ? parsed.data : this.rejectFirstOf(parsed.error.issues);
  }

  has(keys: Keys): boolean {
    return this.document.hasIn(keys);
  }

  reject(keys: Keys, cause: string): never {
    return this.rejectAt(this.offsetOf(keys), cause);
  }

  /** A mistyped key also leaves the right one missing, so it is told first. */
  private rejectFirstOf(issues: readonly z.core.$ZodIssue[]): never {
    const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
    if (!unknown) return this.reject(issues[0].path, describeIssue(issues[0]));
    const [key] = unknown.keys;
    const known = Object.keys(unknown.path.length > 0 ? entrySchema.shape : courseSchema.shape);
    return this.reject(
      [...unknown.path, key],
      `"${key}" is not a key that can stand here. Use one of ${known.join(", ")}`,
    );
  }

  private rejectAt(offset: number, cause: string): never {
    throw new InputError(`${this.path}, line ${this.lines.linePos(offset).line}: ${cause}`);
  }

  /** Where the last key stands, or else the nearest thing that holds it. */
  private offsetOf(keys: Keys): number {
    if (keys.length === 0) return 0;
    const outer = keys.slice(0, -1);
    const holder = this.document.getIn(outer, true);
    const node = isMap(holder)
      ? holder.items.find(({ key }) => String(key) === keys.at(-1))?.key
      : this.document.getIn(keys, true);
    return (isNode(node) ? node.range?.[0] : undefined) ?? this.offsetOf(outer);
  }
}
