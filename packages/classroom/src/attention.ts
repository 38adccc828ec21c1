import { plural } from "@bingo-kit/text";
import { labelOf, type Results, type Student } from "./results.ts";

const NAMES_SHOWN = 5;

/** What needs a person. An override in marks.csv shows that a person has looked. */
export function needsAPerson({ students, skipped, warnings }: Results): string[] {
  const open = students.filter(({ override, excused }) => override === undefined && !excused);
  const group = (members: Student[], what: string): string[] => {
    const names = members.slice(0, NAMES_SHOWN).map(labelOf).join(", ");
    const rest = members.length > NAMES_SHOWN ? ", ..." : "";
    return members.length > 0
      ? [`${plural(members.length, "student")} ${what}: ${names}${rest}`]
      : [];
  };
  const withStatus = (wanted: Student["status"]): Student[] =>
    open.filter(({ status }) => status === wanted);

  return [
    ...warnings,
    ...students.flatMap((student) =>
      (student.warnings ?? []).map((text) => `${labelOf(student)}: ${text}`),
    ),
    ...group(
      open.filter(({ report }) => report?.manual.some(({ points }) => points === null)),
      "pending a manual mark in marks.csv",
    ),
    ...group(
      open.filter(({ late, report, latePenalty }) => late && report && latePenalty === undefined),
      "late, with no penalty in marks.csv or policy.yaml",
    ),
    ...group(withStatus("missing"), "with no work"),
    ...[...withStatus("error"), ...withStatus("unreadable")].map(
      (student) => `${labelOf(student)}, ${student.status}: ${student.reason ?? ""}`,
    ),
    ...skipped
      .filter(({ needsPerson }) => needsPerson)
      .map(({ path, reason }) => `${path} was not graded: ${reason}`),
    ...open
      .filter(({ doubts }) => doubts.length > 0)
      .map((student) => `${labelOf(student)}: ${student.doubts.join("; ")}`),
  ];
}
