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
export const flag = z.union([z.boolean(), yesOrNo], "must be true or false");
const zone = z.string().refine(isFullZoneName, {
  error: ({ input }) => `must be UTC or a zone's full name, such as ${suggestZone(String(input))}`,
});
export const wordList = z.preprocess(
  (typed) => (typeof typed === "string" ? typed.split(/[\s,]+/) : typed),
  z.array(z.string()),
);

/** What policy.yaml can say, and course.yaml too. */
export const POLICY_KEYS = {
  due: z.string().optional(),
  timeZone: zone.optional(),
  platformTimeZone: zone.optional(),
  latePenalty: penalty.optional(),
  perDay: flag.optional(),
  maxLatePenalty: penalty.optional(),
  void: wordList.optional(),
  acceptDrafts: flag.optional(),
};

const policySchema = z.strictObject({ formatVersion: z.literal(1).optional(), ...POLICY_KEYS });

export type TypedPolicy = Omit<z.infer<typeof policySchema>, "formatVersion">;

export type Policy = Omit<TypedPolicy, "due" | "void"> & {
  /** In seconds since 1970. */
  due?: number;
  void: string[];
};

export function policyKeysIn(settings: TypedPolicy): TypedPolicy {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => key in POLICY_KEYS));
}

export function readOwnPolicy(path: string): TypedPolicy {
  return existsSync(path) ? policyKeysIn(readTypedYaml(path, policySchema)) : {};
}

/** Each key of the file wins over that of the course. */
export function readPolicy(
  path: string,
  checkIds: readonly string[],
  ofCourse: TypedPolicy = {},
): Policy {
  return checkedPolicy({ ...ofCourse, ...readOwnPolicy(path) }, checkIds, (_key, cause) => {
    throw new InputError(`${path}: ${cause}`);
  });
}

export function checkedPolicy(
  policy: TypedPolicy,
  checkIds: readonly string[],
  reject: (key: keyof TypedPolicy, cause: string) => never,
): Policy {
  const { due, timeZone, latePenalty, void: voided = [] } = policy;
  const unknown = voided.find((id) => !checkIds.includes(id));
  if (unknown) reject("void", `void has "${unknown}", but the checks are ${checkIds.join(", ")}`);
  if (policy.platformTimeZone && !timeZone)
    reject("platformTimeZone", "platformTimeZone needs timeZone too");
  for (const key of ["perDay", "maxLatePenalty"] as const)
    if (policy[key] && !latePenalty) reject(key, `${key} needs latePenalty too`);

  const dues = due === undefined ? [] : readDue(due, timeZone, (cause) => reject("due", cause));
  if (dues.length > 1) {
    const days = dues.map(({ day }) => day).join(" or ");
    reject("due", `due is "${due ?? ""}", which could be ${days}. Write it in one of those ways`);
  }
  return { ...policy, due: dues.at(0)?.seconds, void: voided };
}

/** A penalty of 0.1 may be meant as 10%. So may a cap of 0.5, or of 1, beside a penalty that is a share. */
export function unclearPenaltyIn({
  latePenalty,
  maxLatePenalty: cap,
}: Policy): { key: string; amount: number } | undefined {
  if (latePenalty?.isBare && latePenalty.amount > 0 && latePenalty.amount < 1)
    return { key: "latePenalty", amount: latePenalty.amount };
  const isUnclear = latePenalty?.isPercent && cap?.isBare && cap.amount > 0 && cap.amount <= 1;
  return isUnclear ? { key: "maxLatePenalty", amount: cap.amount } : undefined;
}
