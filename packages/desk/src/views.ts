// What the page is told of the class, and of one student.
import { createHash } from "node:crypto";
import type { Files, Manifest } from "@bingo-kit/assignment";
import { InputError } from "@bingo-kit/basics";
import {
  kindOf,
  type ClassFolder,
  type Concern,
  type MarkerEntry,
  type MarkerFile,
  type Move,
  type RubricItem,
  type Student,
  type Totalled,
  type Work,
} from "@bingo-kit/classroom/marking";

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
  notBegun?: true;
  own?: MarkerEntry;
}

export interface ClassView extends Pick<Manifest, "title" | "manual"> {
  marker: string;
  share?: Share;
  section?: string;
  maxTotal: number;
  taskTitles: string[];
  rubric: RubricItem[];
  /** Every comment that has been made on a line, the commonest first. */
  phrases: string[];
  rows: Row[];
  /** About the class as a whole. */
  concerns: Concern[];
  /** Whether the outputs hold the marks as they are now. */
  isWritten: boolean;
  /** Who has no total yet, and so is left out of upload.csv, in any share. */
  pending: string[];
}

export interface Trial extends Student {
  /** How many points of the checks the fix wins. */
  gain: number;
}

export interface StudentView {
  student: Student;
  files: Files;
  fix?: Files;
  deduction: Work["agreed"]["deduction"];
  typedAdjust: Work["agreed"]["typedAdjust"];
  /** Who has a fix for this student, even one that is not used. */
  fixers: string[];
  moves: Move[];
  /** Each marker's marks. */
  entries: (MarkerEntry & { marker: string })[];
}

export function classView(
  folder: ClassFolder,
  totalled: Totalled,
  own: MarkerFile,
  { share, section }: Pick<ClassView, "share" | "section">,
): ClassView {
  const { assignment } = folder.imported;
  const { typedFiles, works, students, maxTotal, concerns } = totalled;
  const concerned = new Set(
    students.filter((student) => ownConcerns(student, totalled).length > 0).map(({ id }) => id),
  );
  if (section !== undefined) refuseUnknownSection(section, students);
  const entries = new Map(own.students.map((entry) => [entry.id, entry]));
  const rows = students.flatMap(
    (
      { id, name, group, total, report, marking, override, costOfError = 0, notBegun },
      index,
    ): Row[] => {
      const work = works[index];
      // Marks that were given before a group was formed must stay within reach.
      const isShown = standsForTeam(work) || entries.has(id);
      const isInSection = section === undefined || isSameSection(students[index].section, section);
      if (!report || !isShown || !isInSection || (share && !isIn(share, id))) return [];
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
          costOfError,
          notBegun,
          own: entries.get(id),
        },
      ];
    },
  );

  const uses = new Map<string, number>();
  for (const { text } of [...typedFiles.entries.values()]
    .flat()
    .flatMap(({ comments }) => comments))
    uses.set(text, (uses.get(text) ?? 0) + 1);
  return {
    title: assignment.title,
    manual: assignment.manual,
    marker: own.marker,
    share,
    section,
    maxTotal,
    taskTitles: assignment.tasks.map(({ title }) => title),
    rubric: typedFiles.rubric,
    phrases: [...uses].sort((a, b) => b[1] - a[1]).map(([text]) => text),
    rows,
    concerns,
    isWritten: folder.areOutputsCurrent(totalled),
    pending: students.filter(({ pending }) => pending).map(({ name }) => name),
  };
}

export function studentView(folder: ClassFolder, totalled: Totalled, index: number): StudentView {
  const { typedFiles, students, works } = totalled;
  const work = works[index];
  return {
    student: { ...students[index], concerns: ownConcerns(students[index], totalled) },
    files: work.submission?.files ?? {},
    fix: work.fix,
    deduction: work.agreed.deduction,
    typedAdjust: work.agreed.typedAdjust,
    fixers: work.agreed.fixes.map(({ by }) => by),
    moves: folder.movesOf(work.id),
    entries: work.team.flatMap((id) => typedFiles.entries.get(id) ?? []),
  };
}

/** The page shows the class's concerns once, at its top, and a marker can see the routine ones. */
function ownConcerns({ concerns }: Student, totalled: Totalled): Concern[] {
  return concerns.filter(
    (concern) => !kindOf(concern).isRoutine && !totalled.concerns.includes(concern),
  );
}

function refuseUnknownSection(section: string, students: readonly Student[]): void {
  const known = [...new Set(students.flatMap((student) => student.section ?? []))];
  if (known.some((one) => isSameSection(one, section))) return;
  const choice =
    known.length > 0
      ? `Give one of "${known.join('", "')}"`
      : "The gradebook has no sections, and nor has marks.csv";
  throw new InputError(`no student is in the section "${section}". ${choice}.`);
}

function isSameSection(own: string | undefined, wanted: string): boolean {
  return own?.toLowerCase() === wanted.trim().toLowerCase();
}

function standsForTeam({ id, team }: Work): boolean {
  return team.toSorted()[0] === id;
}

/** By a hash of the id, so that nobody moves to another marker when late work arrives. */
function isIn({ part, parts }: Share, id: string): boolean {
  return createHash("sha256").update(id).digest().readUInt32BE() % parts === part - 1;
}
