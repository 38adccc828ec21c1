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
