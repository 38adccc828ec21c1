import type { CheckResult } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { renderPage } from "@bingo-kit/ui";
import type { Work } from "../grade/works.ts";
import { labelOf, type Student } from "../results.ts";
import type { ImportedClass } from "../store/store.ts";
import { pageStyle } from "./page.ts";
import { Checks, Code, Total } from "./parts.ts";

const NEXT_STEPS = {
  missing:
    "No work of yours was found. If you did hand in, or worked in a group, tell your instructor now. If not, ask whether you still can.",
  unreadable:
    "Ask your instructor whether you may hand in again. Send the zip that Hand in or npm run submit writes.",
  error:
    "The grader had a fault of its own. Your instructor has been shown it, and you need do nothing.",
};

/** A student, or a group whose `headline` stands in place of a total. */
export type Reader = Student & { headline?: string };

export function feedbackPage(
  { assignment: { title, tasks }, showHidden }: ImportedClass,
  student: Reader,
  { submission, fix, agreed }: Work,
  maxTotal: number,
): string {
  const { report, comment, marking } = student;
  const censor = (check: CheckResult): CheckResult =>
    check.hidden && !showHidden && !agreed.showsHidden
      ? { ...check, message: undefined, failure: undefined, hint: undefined }
      : check;
  return renderPage(
    { title: `${title}: feedback`, style: pageStyle() },
    <main class="narrow">
      <h1>{title}</h1>
      <h2>Feedback for {labelOf(student)}</h2>
      <Total student={student} headline={student.headline} maxTotal={maxTotal} />
      {[...noticesFor(student), comment && `Comment: ${comment}`].map(
        (text) => text && <p class="notice">{text}</p>,
      )}
      {report && (
        <>
          <h2>The checks</h2>
          {termsIn(report.checks).map((text) => (
            <p class="quiet">{text}</p>
          ))}
          <Checks
            report={{ ...report, checks: report.checks.map(censor) }}
            taskTitles={tasks.map((task) => task.title)}
          />
        </>
      )}
      {(submission ?? fix) && <h2>Your work</h2>}
      <Code files={submission?.files ?? {}} fix={fix} comments={marking?.comments} />
    </main>,
  );
}

function noticesFor({
  status,
  reason = "",
  pending,
  override,
  excused,
  marking,
  leftOut,
  notBegun,
}: Student): (string | false)[] {
  const isOpen = override === undefined && !excused;
  const comments = marking?.comments.length ?? 0;
  return [
    // The reason for an error may be in a hidden check, and quote it.
    status === "unreadable" && `What you handed in could not be checked: ${reason}`,
    status !== "graded" &&
      isOpen &&
      (leftOut
        ? "Your work was not among those graded this time. Any grade that you have stands."
        : NEXT_STEPS[status]),
    notBegun === true &&
      "This work is not begun: it is the starter, as it was handed out. If you sent the wrong file, tell your instructor now.",
    pending &&
      "Your total is pending, which is not a zero: a person has still to mark or look at a part of your work.",
    comments > 0 &&
      `Your work, at the end of this page, has ${plural(comments, "comment")} from a marker.`,
  ];
}

function termsIn(checks: CheckResult[]): string[] {
  return [
    checks.some(({ hidden }) => hidden) &&
      "A hidden check was not among those that you could run. It tests only what the handout asks for, so read that task again if it failed.",
    checks.some(({ status }) => status === "blocked") &&
      "A check with – was blocked: it could not run, because of an earlier fault. Mend that first, and it may pass as it is.",
  ].filter((text) => text !== false);
}
