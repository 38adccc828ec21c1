import { outcomeOf } from "../grade/grade-all.ts";
import type { Reports } from "../grade/reports.ts";
import type { Work } from "../grade/works.ts";
import { platformNamed } from "../platforms/index.ts";
import { maxTotalOf, type Results, type Student } from "../results.ts";
import type { Rules } from "../rules/rules.ts";
import type { ImportedClass } from "../store/store.ts";
import { withChangedWork } from "./changed-work.ts";
import type { Earlier } from "./regrade.ts";
import { marksOf } from "./team-marks.ts";
import { totalOf } from "./totals.ts";

export async function totalClass(
  { assignment, platform, skipped }: ImportedClass,
  works: readonly Work[],
  { rules, reports, earlier = [] }: { rules: Rules; reports: Reports; earlier?: Earlier[] },
): Promise<Omit<Results, "similar">> {
  const before = new Map(earlier.map((student) => [student.id, student]));
  const students: Student[] = [];
  // One at a time, so that what has to be graded again has the machine to itself.
  for (const work of works) {
    const student = totalOf(work, await outcomeOf(work, reports, rules.policy.void), rules);
    if (work.enrolled?.isLocked && student.total !== null)
      student.warnings.push("the platform has locked this grade, so upload.csv leaves it out");
    students.push(withChangedWork(student, marksOf(work, rules), before.get(work.id)));
  }
  return {
    formatVersion: 1,
    assignment: assignment.id,
    platform,
    maxTotal: maxTotalOf(assignment),
    students,
    skipped,
    warnings: [...rules.warnings, ...aboutLateness(platform, students, rules)],
  };
}

function aboutLateness(name: string, students: readonly Student[], { policy }: Rules): string[] {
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
