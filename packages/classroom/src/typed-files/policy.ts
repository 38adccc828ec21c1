// policy.yaml belongs to the instructor. The kit writes it once, with every rule commented out.
import { existsSync } from "node:fs";
import { InputError } from "@bingo-kit/basics";
import * as z from "zod";
import { parseNumber } from "../sheets/sheet.ts";
import { isFullZoneName, readDue, suggestZone } from "./times.ts";
import { readTypedYaml } from "./typed-yaml.ts";

export const POLICY_TEMPLATE = `# The rules of this assignment. Remove the # before those that you want, and grade again.
# formatVersion: 1

## Work is on time to the end of this minute. An extension goes in the due column of marks.csv.
# due: 2026-03-09 23:59
# timeZone: America/Toronto
## Only if the platform shows you its times in another zone:
# platformTimeZone: UTC

## Points, or a share of those earned. With perDay, it counts for each day begun.
# latePenalty: 10%
# perDay: true
# maxLatePenalty: 50%

## Everyone gets the points of these checks. The report gives each check's id.
# void: [type-checks]

## Moodle's drafts wait for a person, unless:
# acceptDrafts: true
`;

export interface Penalty {
  amount: number;
  /** Whether it is a share of the points earned. */
  isPercent: boolean;
  /** Set for a number that was typed with no unit. */
  isBare?: true;
}

export function parsePenalty(text: string): Penalty | undefined {
  const [, digits = "", unit = ""] = /^([\d.,]+)\s*(%|points?)?$/i.exec(text.trim()) ?? [];
  const amount = parseNumber(digits);
  const isPercent = unit === "%";
  if (amount === undefined || (isPercent && amount > 100)) return undefined;
  return { amount, isPercent, isBare: unit === "" || undefined };
}

/** Also as a spreadsheet writes them. */
export const yesOrNo = z.stringbool({
  truthy: ["yes", "y", "true", "on", "x", "1"],
  falsy: ["no", "n", "false", "off", "0"],
});

const PENALTY_RULE = "must be points or a share, such as 5 or 10%";
const penalty = z
  .union([z.string(), z.number()], PENALTY_RULE)
  .transform(String)
  .refine(parsePenalty, PENALTY_RULE)
  .transform(parsePenalty);
const flag = z.union([z.boolean(), yesOrNo], "must be true or false");
const zone = z.string().refine(isFullZoneName, {
  error: ({ input }) => `must be UTC or a zone's full name, such as ${suggestZone(String(input))}`,
});
const list = z.preprocess(
  (typed) => (typeof typed === "string" ? typed.split(/[\s,]+/) : typed),
  z.array(z.string()),
);

const policySchema = z.strictObject({
  formatVersion: z.literal(1).optional(),
  due: z.string().optional(),
  timeZone: zone.optional(),
  platformTimeZone: zone.optional(),
  latePenalty: penalty.optional(),
  perDay: flag.optional(),
  maxLatePenalty: penalty.optional(),
  void: list.default([]),
  acceptDrafts: flag.optional(),
});

export type Policy = Omit<z.infer<typeof policySchema>, "due"> & {
  /** In seconds since 1970. */
  due?: number;
};

export function readPolicy(path: string, checkIds: readonly string[]): Policy {
  if (!existsSync(path)) return { void: [] };
  const policy = readTypedYaml(path, policySchema);
  const reject = (cause: string): never => {
    throw new InputError(`${path}: ${cause}`);
  };
  const unknown = policy.void.find((id) => !checkIds.includes(id));
  if (unknown) reject(`void has "${unknown}", but the checks are ${checkIds.join(", ")}`);
  if (policy.platformTimeZone && !policy.timeZone) reject("platformTimeZone needs timeZone too");
  if ((policy.perDay ?? policy.maxLatePenalty) && !policy.latePenalty)
    reject("perDay and maxLatePenalty need latePenalty too");
  const dues = policy.due === undefined ? [] : readDue(policy.due, policy.timeZone, reject);
  if (dues.length > 1) {
    const days = dues.map(({ day }) => day).join(" or ");
    reject(`due is "${policy.due ?? ""}", which could be ${days}. Write it in one of those ways`);
  }
  return { ...policy, due: dues.at(0)?.seconds };
}

/** A cap of 0.5 beside a penalty of 10% may be meant as a share, or as half a point. */
export function unclearCapIn({ latePenalty, maxLatePenalty: cap }: Policy): number | undefined {
  const isUnclear = latePenalty?.isPercent && cap?.isBare && cap.amount > 0 && cap.amount <= 1;
  return isUnclear ? cap.amount : undefined;
}
