// Turns the checks' verdicts into points.
import { describeProblem, describeProblems, type Problem } from "../advice/problems.ts";
import type { Assignment } from "../assignment.ts";
import type { Code } from "../code/analyse.ts";
import type { Finding, Verdict } from "../protocol.ts";
import { TYPE_CHECK_ID, type CheckResult, type CheckSummary } from "../report.ts";
import { Failure } from "./failure.ts";
import { howToMend } from "./notes.ts";
import type { SuiteCheck } from "./suite.ts";
import { clip, describeFault, typicalMistake, verdictFor } from "./verdict.ts";

const NOT_YET: Verdict = {
  status: "blocked",
  message: "This counts once a check that runs the code has passed.",
};

export function summaryOf({ id, task, title, hidden, points }: SuiteCheck): CheckSummary {
  return { id, task, title, hidden, maxPoints: points };
}

export function resultsOf(
  checks: SuiteCheck[],
  findings: Finding[],
  code: Code,
  assignment: Assignment,
): CheckResult[] {
  const somethingWorks = checks.some(
    (check, index) => !check.readsCodeOnly && findings[index].verdict.status === "passed",
  );
  const onNames = verdictOnNames(findings, code, assignment);
  return withSyntaxErrorsOnce(findings, code).map((own, index) => {
    const check = checks[index];
    const verdict = (check.id === TYPE_CHECK_ID ? onNames : undefined) ?? own;
    if (verdict.status === "passed") return resultOf(check, somethingWorks ? verdict : NOT_YET);
    return resultOf(
      check,
      check.readsCodeOnly && code.metBackstop ? { ...verdict, backstop: true } : verdict,
    );
  });
}

/** The first check that a file's syntax error stops gives it in full. The others point to it. */
function withSyntaxErrorsOnce(findings: Finding[], { problems }: Code): Verdict[] {
  const shown = new Set<string>();
  const pointer = (paths: string[]): string =>
    `Fix the syntax error in ${paths.join(" and ")} first.`;
  return findings.map(({ id, verdict, crash }) => {
    const inFiles = problems.filter(({ isSyntax }) => isSyntax);
    if (id === TYPE_CHECK_ID && inFiles.length > 0) {
      const rest = inFiles.filter(({ place }) => !shown.has(place.path));
      if (rest.length === 0) return { status: "failed", message: pointer([...shown]) };
      return {
        status: "failed",
        message: clip(rest.map(describeSyntaxError).join("\n")),
        syntaxError: true,
      };
    }
    const path = crash?.syntaxErrorIn;
    if (!path) return verdict;
    if (shown.has(path)) return { status: "blocked", message: pointer([path]) };
    shown.add(path);
    // The compiler may have put it down as a type error, as it does a name that is declared twice.
    const isIt = ({ isSyntax, place }: Problem): boolean =>
      place.path === path && (isSyntax || place.line === crash.places.at(0)?.line);
    const problem = problems.find(isIt);
    return {
      status: "blocked",
      message: problem ? clip(describeSyntaxError(problem)) : describeFault(crash),
      syntaxError: true,
    };
  });
}

function describeSyntaxError(problem: Problem): string {
  return `${problem.place.path} has a syntax error: ${describeProblem(problem)}`;
}

/**
 * A name that is not quite right is charged to the type check alone. It is a mismatch of the same
 * kind, and often causes a type error too, which would otherwise charge it twice.
 */
function verdictOnNames(
  findings: Finding[],
  code: Code,
  assignment: Assignment,
): Verdict | undefined {
  const remarks = findings.flatMap((finding) => finding.remarks);
  const names = remarks
    .filter((remark) => "wanted" in remark)
    .filter(({ asker }) => asker === "host");
  if (names.length === 0 || code.problems.some(({ isSyntax }) => isSyntax)) return undefined;
  const isEcho = ({ message }: Problem): boolean =>
    names.some(({ wanted }) => message.includes(`'${wanted}'`)) ||
    message.includes("is not a module");
  const others = describeProblems(code.problems.filter((problem) => !isEcho(problem)));
  const mending = new Set(names.map((name) => howToMend(name, code.trees)));
  const mistake = names.some(({ isMember }) => isMember)
    ? typicalMistake("missing", assignment)
    : undefined;
  return verdictFor(new Failure([...mending, ...others].join("\n"), { mistake }), {
    assignment,
    code,
  });
}

function resultOf(check: SuiteCheck, verdict: Verdict): CheckResult {
  const { maxPoints, ...summary } = summaryOf(check);
  return { ...summary, points: verdict.status === "passed" ? maxPoints : 0, maxPoints, ...verdict };
}
