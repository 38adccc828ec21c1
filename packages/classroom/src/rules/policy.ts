// policy.yaml belongs to the instructor. The kit writes it once, with every rule commented out.
import { existsSync } from "node:fs";
import { readData } from "@bingo-kit/authoring";
import { writeFileAtomically } from "@bingo-kit/files";
import { InputError } from "@bingo-kit/text";
import { DateTime, IANAZone } from "luxon";
import { parse } from "yaml";
import * as z from "zod";
import { parseNumber } from "../sheets/sheet.ts";

const TEMPLATE = `# The rules of this assignment. Remove the # before those that you want, and grade again.
# formatVersion: 1

## Work is on time to the end of this minute. An extension goes in the due column of marks.csv.
# due: 2026-03-09 23:59
# timeZone: America/Toronto
## Only if the platform shows you its times in another zone:
# platformTimeZone: UTC

## Points, or a share of those earned. With perDay, it counts for each 24 hours begun.
# latePenalty: 10%
# perDay: true
# maxLatePenalty: 50%

## Everyone gets the points of these checks. The report gives each check's id.
# void: [type-checks]

## Moodle's drafts wait for a person, unless:
# acceptDrafts: true
`;

const TYPED_TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d?):(\d\d)(:\d\d)?\s*(Z|[+-]\d\d:?\d\d)?)?$/;

export interface Penalty {
  amount: number;
  /** Whether it is a share of the points earned. */
  isPercent: boolean;
}

export function parsePenalty(text: string): Penalty | undefined {
  const isPercent = text.endsWith("%");
  const amount = text.startsWith("+") ? undefined : parseNumber(text.replace(/\s*%$/, ""));
  return amount === undefined || (isPercent && amount > 100) ? undefined : { amount, isPercent };
}

const penalty = z.coerce
  .string()
  .refine(parsePenalty, "must be points or a share, such as 5 or 10%")
  .transform(parsePenalty);
const zone = z
  .string()
  .refine((name) => IANAZone.isValidZone(name), "must be a zone such as Europe/Paris");

const policySchema = z.strictObject({
  formatVersion: z.literal(1).optional(),
  due: z.string().optional(),
  timeZone: zone.optional(),
  platformTimeZone: zone.optional(),
  latePenalty: penalty.optional(),
  perDay: z.boolean().optional(),
  maxLatePenalty: penalty.optional(),
  void: z.array(z.string()).default([]),
  acceptDrafts: z.boolean().optional(),
});

export type Policy = Omit<z.infer<typeof policySchema>, "due"> & {
  /** In seconds since 1970. */
  due?: number;
};

export function openPolicy(path: string, checkIds: readonly string[]): Policy {
  if (!existsSync(path)) writeFileAtomically(path, TEMPLATE);
  const policy = readData(path, (text) => parse(text) ?? {}, policySchema);
  const reject = (cause: string): never => {
    throw new InputError(`${path}: ${cause}`);
  };
  const unknown = policy.void.find((id) => !checkIds.includes(id));
  if (unknown) reject(`void has "${unknown}", but the checks are ${checkIds.join(", ")}`);
  if (policy.platformTimeZone && !policy.timeZone) reject("platformTimeZone needs timeZone too");
  if ((policy.perDay ?? policy.maxLatePenalty) && !policy.latePenalty)
    reject("perDay and maxLatePenalty need latePenalty too");
  const { due, timeZone } = policy;
  return { ...policy, due: due === undefined ? undefined : readDue(due, timeZone, reject) };
}

/** The last second that is on time. With no time of day, that is the end of the day. */
export function readDue(
  text: string,
  timeZone: string | undefined,
  reject: (cause: string) => never,
): number {
  const [, day, hour = "23", minute = "59", second = ":59", offset = ""] =
    TYPED_TIME.exec(text) ?? [];
  if (offset && !timeZone)
    reject("due has an offset, so policy.yaml needs the timeZone of the platform's times");
  const due = DateTime.fromISO(`${day}T${hour.padStart(2, "0")}:${minute}${second}${offset}`, {
    zone: timeZone ?? "utc",
  });
  return due.isValid
    ? due.toSeconds()
    : reject(`due must be a time such as 2026-03-09 23:59, but it is "${text}"`);
}
