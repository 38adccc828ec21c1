// What the page is told of the class, and of one student.
import { createHash } from "node:crypto";
import {
  needsAPerson,
  type ClassFolder,
  type MarkerEntry,
  type MarkerFile,
  type RubricItem,
  type Student,
  type Totalled,
  type Work,
} from "@bingo-kit/classroom/marking";
import { sumOf, type Files, type Manifest, type Report } from "@bingo-kit/judge";

/** The `part`th of `parts`, counting from 1. */
export interface Share {
  part: number;
  parts: number;
}

/** A student, or a group with one piece of work. */
export interface Row {
  id: string;
  name: string;
  work: string;
  total: number | null;
  markers: string[];
  isMarked: boolean;
  needsPerson: boolean;
  /** The points that a syntax error or a crash has put out of reach. */
  costOfError: number;
  own?: MarkerEntry;
}

export interface ClassView extends Pick<Manifest, "title" | "manual"> {
  marker: string;
  share?: Share;
  maxTotal: number;
  taskTitles: string[];
  rubric: RubricItem[];
  /** Every comment that has been made on a line, the commonest first. */
  phrases: string[];
  rows: Row[];
  /** About the class as a whole. */
  warnings: string[];
}

export interface StudentView {
  student: Student;
  files: Files;
  fix?: Files;
  /** Each marker's marks. */
  entries: (MarkerEntry & { marker: string })[];
}

export function classView(
  { imported: { assignment } }: ClassFolder,
  { rules, works, results }: Totalled,
  own: MarkerFile,
  share: Share | undefined,
): ClassView {
  const concerns = needsAPerson(results).filter(({ isCount }) => !isCount);
  const concerned = new Set(concerns.flatMap(({ students }) => students.map(({ id }) => id)));
  const entries = new Map(own.students.map((entry) => [entry.id, entry]));
  const rows = results.students.flatMap(
    ({ id, name, group, total, report, marking, override }, index): Row[] => {
      const work = works[index];
      // Marks that were given before a group was formed must stay within reach.
      const isShown = standsForTeam(work) || entries.has(id);
      if (!report || !isShown || (share && !isIn(share, id))) return [];
      const hasMarks =
        report.manual.length > 0
          ? report.manual.every(({ points }) => points !== null)
          : Boolean(marking);
      return [
        {
          id,
          name: work.team.length > 1 ? `${group ?? ""} (${name} and others)` : name,
          work: work.hash,
          total,
          markers: marking?.markers ?? [],
          isMarked: hasMarks || override !== undefined,
          needsPerson: work.team.some((member) => concerned.has(member)),
          costOfError: costOfError(report),
          own: entries.get(id),
        },
      ];
    },
  );

  const uses = new Map<string, number>();
  for (const { text } of [...rules.entries.values()].flat().flatMap(({ comments }) => comments))
    uses.set(text, (uses.get(text) ?? 0) + 1);
  return {
    title: assignment.title,
    manual: assignment.manual,
    marker: own.marker,
    share,
    maxTotal: results.maxTotal,
    taskTitles: assignment.tasks.map(({ title }) => title),
    rubric: rules.rubric,
    phrases: [...uses].sort((a, b) => b[1] - a[1]).map(([text]) => text),
    rows,
    warnings: rules.warnings,
  };
}

export function studentView({ rules, results }: Totalled, work: Work, index: number): StudentView {
  return {
    student: results.students[index],
    files: work.submission?.files ?? {},
    fix: work.fix,
    entries: work.team.flatMap((id) => rules.entries.get(id) ?? []),
  };
}

function standsForTeam({ id, team }: Work): boolean {
  return team.toSorted()[0] === id;
}

/** By a hash of the id, so that nobody moves to another marker when late work arrives. */
function isIn({ part, parts }: Share, id: string): boolean {
  return createHash("sha256").update(id).digest().readUInt32BE() % parts === part - 1;
}

function costOfError({ checks }: Report): number {
  return sumOf(
    checks.filter(({ status, syntaxError }) => status === "blocked" || syntaxError),
    "maxPoints",
  );
}
