// Turns the checks' verdicts into points.
import type { Remark } from "@bingo-kit/sandbox";
import type { Assignment } from "../assignment.ts";
import type { Code } from "../code/analyse.ts";
import type { Verdict } from "../protocol.ts";
import { TYPE_CHECK_ID, type CheckResult, type CheckSummary } from "../report.ts";
import { Failure } from "./failure.ts";
import { howToMend } from "./notes.ts";
import type { SuiteCheck } from "./suite.ts";
import { typicalMistake, verdictFor } from "./verdict.ts";

const NOT_YET: Verdict = {
  status: "blocked",
  message: "This counts once a check that runs the code has passed.",
};

export function summaryOf({ id, task, title, hidden, points }: SuiteCheck): CheckSummary {
  return { id, task, title, hidden, maxPoints: points };
}

export function resultsOf(
  checks: SuiteCheck[],
  verdicts: Verdict[],
  code: Code,
  onNames?: Verdict,
): CheckResult[] {
  const somethingWorks = checks.some(
    (check, index) => !check.readsCodeOnly && verdicts[index].status === "passed",
  );
  return checks.map((check, index) => {
    const verdict = (check.id === TYPE_CHECK_ID ? onNames : undefined) ?? verdicts[index];
    if (verdict.status === "passed") return resultOf(check, somethingWorks ? verdict : NOT_YET);
    return resultOf(
      check,
      check.readsCodeOnly && code.metBackstop ? { ...verdict, backstop: true } : verdict,
    );
  });
}

/**
 * A name that is not quite right is charged to the type check alone. It is a mismatch of the same
 * kind, and often causes a type error too, which would otherwise charge it twice.
 */
export function verdictOnNames(
  remarks: readonly Remark[],
  code: Code,
  assignment: Assignment,
): Verdict | undefined {
  const names = remarks
    .filter((remark) => "wanted" in remark)
    .filter(({ asker }) => asker === "host");
  if (names.length === 0) return undefined;
  const mending = new Set(names.map((name) => howToMend(name, code.trees)));
  const mistake = names.some(({ isMember }) => isMember)
    ? typicalMistake("missing", assignment)
    : undefined;
  return verdictFor(new Failure([...mending].join("\n"), { mistake }), undefined, assignment);
}

function resultOf(check: SuiteCheck, verdict: Verdict): CheckResult {
  const { maxPoints, ...summary } = summaryOf(check);
  return { ...summary, points: verdict.status === "passed" ? maxPoints : 0, maxPoints, ...verdict };
}
