// What was handed in, and whether the checks judged it fairly.
import type { Kinds } from "./kind.ts";

export const WORK_CONCERNS = {
  "no-work": {
    waits: false,
    isRoutine: true,
    say: () => ({
      text: "no work, and so no grade",
      step: "To give a 0, type it under override in marks.csv. To excuse them, do so on the platform.",
    }),
  },
  "left-out": {
    waits: false,
    isRoutine: true,
    say: () => ({
      text: "reopened or not in this download, so the grade on the platform stays",
      step: "Download the work again once it is there.",
    }),
  },
  unreadable: {
    waits: false,
    isRoutine: true,
    say: ({ reason }: { reason: string }) => ({
      text: `unreadable, ${reason.replace(/\.$/, "")}`,
      step: "Ask for the work again, or type an override.",
    }),
  },
  "kit-fault": {
    waits: false,
    isRoutine: true,
    say: ({ reason }: { reason: string }) => ({
      text: `error, ${reason.replace(/\.$/, "")}`,
      step: "The fault is in the kit or a check. Mend the check, or type an override.",
    }),
  },
  "not-begun": {
    waits: false,
    say: () => ({
      text: "has not begun: the work is the starter",
      step: "Ask whether they sent the wrong file.",
    }),
  },
  "scored-zero": {
    waits: false,
    say: ({ firstFailure }: { firstFailure: string }) => ({
      text: `scored 0: ${firstFailure.replace(/\.$/, "")}`,
      step: "Look at the work at the desk.",
    }),
  },
  "one-error": {
    waits: false,
    isRoutine: true,
    say: () => ({
      text: "lost most of their points to one error",
      step: "Fix and regrade at the desk may mend it.",
    }),
  },
  "task-lost": {
    waits: false,
    isRoutine: true,
    say: ({ task }: { task: number }) => ({
      text: `lost every check of task ${task} for one reason`,
      step: "Fix and regrade at the desk may mend it.",
    }),
  },
  "odd-hand-in": {
    waits: false,
    say: ({ note }: { note: string }) => ({
      text: note,
      step: "If the grade should not stand, ask for the work again.",
    }),
  },
  "chose-files": {
    waits: true,
    say: ({ note, score }: { note: string; score: number }) => ({
      text: `${note.replace(/\.$/, "")}, and what was graded scores ${score}`,
      step: "Take the wrong file out of the download, or type an override.",
    }),
  },
  "time-limit": {
    waits: true,
    say: () => ({
      text: "the time limit decided a check, even when run alone",
      step: "Try the program on Node, and type an override.",
    }),
  },
  "sandbox-lacks": {
    waits: true,
    say: ({ lacking, score }: { lacking: string[]; score: number }) => ({
      text: `uses ${lacking.join(", ")}, which the checks lack, so ${score} may be too low`,
      step: "Try the program on Node. Then fix and regrade it, or type an override.",
    }),
  },
  "group-differs": {
    waits: true,
    say: ({ group }: { group: string }) => ({
      text: `the members of ${group} handed in different work`,
      step: "Take the group out of marks.csv, or type an override for each.",
    }),
  },
  draft: {
    waits: true,
    say: () => ({
      text: "is a draft",
      step: "Type an override, or set acceptDrafts in policy.yaml.",
    }),
  },
  "may-be-draft": {
    waits: true,
    say: ({ statuses }: { statuses: string[] }) => ({
      text: `may be a draft, as the work's status is "${statuses.join('" for some and "')}" for others`,
      step: "Set your language in Moodle to English, and download the worksheet again. Or set acceptDrafts in policy.yaml.",
    }),
  },
} satisfies Kinds;
