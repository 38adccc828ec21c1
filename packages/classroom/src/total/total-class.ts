import { InputError } from "@bingo-kit/basics";
import { waits, type Concern } from "../concerns/concern.ts";
import { outcomeOf } from "../grade/outcome.ts";
import type { Reports } from "../grade/reports.ts";
import type { Work } from "../grade/works.ts";
import { platformNamed } from "../platforms/index.ts";
import { maxTotalOf, type Student, type Totals } from "../results.ts";
import type { History } from "../history/history.ts";
import { hashOf, type ImportedClass } from "../store/store.ts";
import { hasOffset } from "../typed-files/times.ts";
import type { TypedFiles } from "../typed-files/typed-files.ts";
import { cautionsAbout } from "../write/cautions.ts";
import { maximumOf } from "../write/scaling.ts";
import { withPast } from "./past.ts";
import { totalOf, withConcerns } from "./totals.ts";

/** The totals follow from the download and the people's files. The history can only make one wait. */
export async function totalClass(
  imported: ImportedClass,
  works: readonly Work[],
  typedFiles: TypedFiles,
  reports: Reports,
  history: History,
): Promise<Totals> {
  refuseDueWithoutZone(works, typedFiles);
  const platform = platformNamed(imported.platform);
  const concerns = concernsOfClass(imported, typedFiles);
  const { adaptation } = imported.assignment;
  const maxTotal = maxTotalOf(imported.assignment);
  const adapted = adaptation && { key: hashOf(JSON.stringify(adaptation)), maxTotal };
  const students: Student[] = [];
  // One at a time, so that what has to be graded again has the machine to itself.
  for (const work of works) {
    const past = history.of(work.id);
    const outcome = await outcomeOf(work, reports, typedFiles.policy.void);
    let student: Student = { ...totalOf(work, outcome, typedFiles, platform), adapted };
    student = withConcerns(student, await harmByFix(work, student, reports, typedFiles));
    student = withPast(student, work, past);
    if (student.total !== null) student = withConcerns(student, concerns.filter(waits));
    students.push(withConcerns(student, cautionsAbout(imported, work, student, past)));
  }
  if (platform.hasLatePolicy && students.some(({ penaltyByPolicy }) => penaltyByPolicy))
    concerns.push({ kind: "two-late-policies", platform: platform.name });
  return { maxTotal, students, concerns };
}

function concernsOfClass({ skipped, gradebook }: ImportedClass, { raised }: TypedFiles): Concern[] {
  const concerns = raised.filter(({ id }) => id === undefined).map(({ concern }) => concern);
  if (gradebook && maximumOf(gradebook) === undefined) {
    const { path, header } = gradebook.sheet;
    concerns.push({ kind: "no-maximum", path, column: header[gradebook.column] });
  }
  for (const { path, reason } of skipped.filter(({ needsPerson }) => needsPerson))
    concerns.push({ kind: "unplaced-entry", path, reason });
  return concerns;
}

async function harmByFix(
  work: Work,
  { report: fixed }: Student,
  reports: Reports,
  { policy }: TypedFiles,
): Promise<Concern[]> {
  if (!work.fix || !fixed) return [];
  const { report } = await outcomeOf({ ...work, fix: undefined }, reports, policy.void);
  return report && report.score > fixed.score
    ? [{ kind: "fix-does-harm", unfixed: report.score }]
    : [];
}

function refuseDueWithoutZone(works: readonly Work[], { policy }: TypedFiles): void {
  const needsZone = works.some(
    ({ time, agreed }) => time && hasOffset(time) && (agreed.extension ?? policy.due),
  );
  if (needsZone && !policy.timeZone)
    throw new InputError(
      "policy.yaml: the times of this download are exact, so a due time needs its timeZone",
    );
}
