// When the work came. Those that wait are raised only where the answer could change the total.
import type { Kinds } from "./kind.ts";

const TYPE_A_PENALTY = "Type a late_penalty in marks.csv: 0 if the work was on time.";

export const TIME_CONCERNS = {
  "no-time": {
    waits: true,
    say: ({ why }: { why: string }) => ({
      text: `may be late: ${why}`,
      step: `${TYPE_A_PENALTY} Or take latePenalty out of policy.yaml.`,
    }),
  },
  "no-days": {
    waits: true,
    say: ({ why }: { why: string }) => ({
      text: `is late by an unknown number of days: ${why}`,
      step: "Type a late_penalty in marks.csv.",
    }),
  },
  "no-due-time": {
    waits: true,
    say: () => ({
      text: "may be late: policy.yaml has a latePenalty but no due",
      step: "Give it a due time.",
    }),
  },
  "extension-without-time": {
    waits: true,
    say: ({ why }: { why: string }) => ({
      text: `has an extension, and may have missed it: ${why}`,
      step: TYPE_A_PENALTY,
    }),
  },
  "extension-on-two-days": {
    waits: true,
    say: ({ typed, days }: { typed: string; days: string[] }) => ({
      text: `has the extension "${typed}", which could be ${days.join(" or ")}`,
      step: "Write it in one of those ways, in a column that is formatted as text.",
    }),
  },
  "extension-too-early": {
    waits: true,
    say: ({ typed }: { typed: string }) => ({
      text: `has the extension "${typed}", which is before the class's due time`,
      step: "Correct due in marks.csv, or type a late_penalty.",
    }),
  },
  "late-only-by-policy": {
    waits: true,
    say: () => ({
      text: "is late by policy.yaml, but not by the platform",
      step: "In marks.csv, type their extension under due, or a late_penalty.",
    }),
  },
  "handed-in-sooner": {
    waits: true,
    say: ({ isSameWork }: { isSameWork: boolean }) => ({
      text: `is late, but an earlier download had ${isSameWork ? "these very files" : "other work of theirs"}, handed in sooner`,
      step: "In marks.csv, type a late_penalty for this work, or the earlier total as an override.",
    }),
  },
  "unclear-penalty": {
    waits: true,
    say: ({ key, amount }: { key: string; amount: number }) => ({
      text: `${key} could be ${Number((amount * 100).toFixed(2))}%, or ${amount} points`,
      step: "Write it in one of those ways.",
    }),
  },
  "late-without-penalty": {
    waits: false,
    isRoutine: true,
    say: () => ({
      text: "late, with no penalty in marks.csv or policy.yaml",
      step: "If there should be one, set latePenalty in policy.yaml.",
    }),
  },
  "two-late-policies": {
    waits: false,
    say: ({ platform }: { platform: string }) => ({
      text: `if ${platform} has a late policy too, it will take points off a second time`,
      step: "Use only one of the two.",
    }),
  },
} satisfies Kinds;
