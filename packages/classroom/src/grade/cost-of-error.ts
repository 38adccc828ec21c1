import { isDeepStrictEqual } from "node:util";
import {
  failuresIn,
  isNotBegun,
  sumOf,
  type Assignment,
  type CheckResult,
  type Report,
} from "@bingo-kit/assignment";
import { groupBy } from "../group-by.ts";

/** The points lost to one error that blocks other checks, if that is most of what was lost. A fix may win them back. */
export function costOfError(report: Report, assignment: Assignment): number | undefined {
  const lineOf = (check: CheckResult): string | undefined => {
    const place = check.failure?.places.at(0);
    // A file, an export or a method that is missing is on no line.
    if (!place) return check.status === "blocked" ? "" : undefined;
    return isNotBegun(check, assignment) ? undefined : `${place.path}:${place.line}`;
  };
  const hasSyntaxError = report.checks.some(({ syntaxError }) => syntaxError);
  const lost = failuresIn(report);
  const groups = hasSyntaxError
    ? [lost.filter(({ status, syntaxError }) => status === "blocked" || syntaxError)]
    : [
        ...groupBy(
          lost.filter((check) => lineOf(check) !== undefined),
          lineOf,
        ).values(),
      ].filter((checks) => checks.some(({ status }) => status === "blocked"));
  const most = Math.max(0, ...groups.map((checks) => sumOf(checks, "maxPoints")));
  return most > sumOf(lost, "maxPoints") / 2 ? most : undefined;
}

/** The tasks that were begun, and in which all of several checks fail for the same reason. */
export function tasksLostForOneReason(report: Report, assignment: Assignment): number[] {
  const isLost = (check: CheckResult): boolean =>
    check.status !== "passed" && !isNotBegun(check, assignment);
  return [...groupBy(report.checks, ({ task }) => task)]
    .filter(([, checks]) => checks.length > 1 && checks.every(isLost) && haveOneReason(checks))
    .map(([task]) => task);
}

/** They stop on the same line, or see the same wrong result, or find that nothing was printed. */
function haveOneReason(checks: CheckResult[]): boolean {
  // A check that only waits for another has no reason of its own.
  const failures = checks.flatMap(({ status, failure }) =>
    failure && (status === "failed" || failure.places.length > 0) ? failure : [],
  );
  if (failures.length === 0) return false;
  const [first] = failures;
  const line = first.places.at(0);
  return (
    failures.every(({ places }) => line && isDeepStrictEqual(places.at(0), line)) ||
    failures.every(({ outcome }) => outcome === first.outcome) ||
    failures.every(({ output }) => output === "")
  );
}
