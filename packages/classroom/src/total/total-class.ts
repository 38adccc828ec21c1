import { InputError } from "@bingo-kit/text";
import { outcomeOf } from "../grade/grade-all.ts";
import type { Reports } from "../grade/reports.ts";
import type { Work } from "../grade/works.ts";
import { platformNamed } from "../platforms/index.ts";
import type { Student } from "../results.ts";
import type { Rules } from "../rules/rules.ts";
import { hasOffset } from "../rules/times.ts";
import { heldBack, totalOf } from "./totals.ts";

/** The totals that follow from the download and the people's files, and from nothing else. */
export async function totalClass(
  works: readonly Work[],
  rules: Rules,
  reports: Reports,
): Promise<Student[]> {
  const { policy } = rules;
  if (
    !policy.timeZone &&
    works.some(({ time, agreed }) => time && hasOffset(time) && (agreed.due ?? policy.due))
  )
    throw new InputError(
      "policy.yaml: the times of this download are exact, so a due time needs its timeZone",
    );
  const students: Student[] = [];
  // One at a time, so that what has to be graded again has the machine to itself.
  for (const work of works) {
    const student = totalOf(work, await outcomeOf(work, reports, policy.void), rules);
    const unfixed =
      work.fix && (await outcomeOf({ ...work, fix: undefined }, reports, policy.void)).report;
    const isHarmed =
      unfixed &&
      student.override === undefined &&
      unfixed.score > (student.report?.score ?? Infinity);
    students.push(
      isHarmed
        ? heldBack(
            student,
            `scores ${unfixed.score} without the fix, and less with it. Edit or remove the fix`,
          )
        : student,
    );
  }
  return students;
}

export function aboutLateness(
  name: string,
  students: readonly Student[],
  { policy }: Rules,
): string[] {
  const { withoutTimes, aboutPenalties } = platformNamed(name);
  const hasTimes = students.some(({ handedInAt, daysLate }) => handedInAt ?? daysLate);
  const canTell = policy.due !== undefined || students.some(({ late }) => late);
  return [
    (policy.due ?? policy.latePenalty) && !hasTimes && withoutTimes,
    policy.latePenalty &&
      hasTimes &&
      !canTell &&
      "policy.yaml has a latePenalty but no due, and nobody is late.",
    students.some(({ penaltyByPolicy }) => penaltyByPolicy) && aboutPenalties,
  ].filter((warning) => typeof warning === "string");
}
