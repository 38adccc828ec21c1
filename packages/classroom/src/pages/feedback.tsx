import type { CheckResult } from "@bingo-kit/judge";
import type { Work } from "../grade/works.ts";
import type { ImportedClass } from "../store/store.ts";
import { labelOf, type Student } from "../results.ts";
import { Fix } from "./fix.tsx";
import { renderPage } from "./page.tsx";
import { StudentResult } from "./student.tsx";

const KIT_FAULT = "the grader had a fault of its own, and your instructor has been shown it.";

export function feedbackPage(
  { assignment: { title, tasks }, showHidden }: ImportedClass,
  student: Student,
  work: Work,
  maxTotal: number,
): string {
  const { report, status } = student;
  const censor = (check: CheckResult): CheckResult =>
    check.hidden && !showHidden ? { ...check, message: undefined, hint: undefined } : check;
  const shown = {
    ...student,
    report: report && { ...report, checks: report.checks.map(censor) },
    // The fault may be in a hidden check, and quote it.
    reason: status === "error" ? KIT_FAULT : student.reason,
  };
  return renderPage(
    `${title}: feedback`,
    <main class="narrow">
      <h1>{title}</h1>
      <h2>Feedback for {labelOf(student)}</h2>
      <StudentResult
        student={shown}
        maxTotal={maxTotal}
        taskTitles={tasks.map((task) => task.title)}
      />
      <Fix files={work.submission?.files ?? {}} fix={work.fix} />
    </main>,
  );
}
