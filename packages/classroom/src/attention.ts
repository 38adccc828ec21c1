import { plural } from "@bingo-kit/text";
import { labelOf, type Results, type Student } from "./results.ts";

const NAMES_SHOWN = 5;

/** Something for a person to look at: about one student, about several alike, or about none. */
export interface Concern {
  text: string;
  students: Student[];
  /** Whether `text` counts the students, and so comes before their names. */
  isCount?: boolean;
  /** What is so of each of them: `text` without its count. */
  what?: string;
}

/** An override in marks.csv shows that a person has looked. */
export function needsAPerson({ students, skipped, warnings }: Results): Concern[] {
  const open = students.filter(({ override, excused }) => override === undefined && !excused);
  const counted = (members: Student[], what: string): Concern[] =>
    members.length > 0
      ? [
          {
            text: `${plural(members.length, "student")} ${what}`,
            students: members,
            isCount: true,
            what,
          },
        ]
      : [];
  const each = (some: Student[], textsOf: (student: Student) => string[]): Concern[] =>
    some.flatMap((student) => {
      const text = textsOf(student).join("; ");
      return text ? { text, students: [student] } : [];
    });
  const withStatus = (wanted: Student["status"]): Student[] =>
    open.filter(({ status }) => status === wanted);
  const unplaced = skipped.filter(({ needsPerson }) => needsPerson);

  return [
    ...warnings.map((text) => ({ text, students: [] })),
    ...each(students, (student) => student.warnings),
    ...counted(
      open.filter(({ report }) => report?.manual.some(({ points }) => points === null)),
      "pending a manual mark, at the desk or in marks.csv",
    ),
    ...counted(
      open.filter(({ late, report, latePenalty }) => late && report && latePenalty === undefined),
      "late, with no penalty in marks.csv or policy.yaml",
    ),
    ...counted(
      open.filter(({ costOfError }) => costOfError),
      "blocked by one error, which Fix and regrade at the desk may mend",
    ),
    ...counted(
      withStatus("missing").filter(({ leftOut }) => !leftOut),
      "with no work",
    ),
    ...counted(
      open.filter(({ leftOut }) => leftOut),
      "reopened or not in this download, whose grade on the platform stays",
    ),
    ...each([...withStatus("error"), ...withStatus("unreadable")], ({ status, reason = "" }) => [
      `${status}, ${reason}`,
    ]),
    ...unplaced.map(({ path, reason }) => ({
      text: `${path} was not graded: ${reason}`,
      students: [],
    })),
    ...each(open, ({ doubts }) => doubts),
  ];
}

export function describeConcern({ text, students, isCount }: Concern): string {
  const names = students.slice(0, NAMES_SHOWN).map(labelOf).join(", ");
  if (isCount) return `${text}: ${names}${students.length > NAMES_SHOWN ? ", ..." : ""}`;
  return names ? `${names}: ${text}` : text;
}
