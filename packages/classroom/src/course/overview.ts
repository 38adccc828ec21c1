// The students by the assignments: all that course.html and course.json tell.
import type { QuizResult } from "../quiz/marks.ts";
import type { Student } from "../results.ts";
import type { HandIn } from "../store/store.ts";
import type { Cell, Overview, Row } from "./page/overview.ts";
import { courseIdsIn } from "./people.ts";
import { describeDue } from "./preface.ts";
import type { Course } from "./read-course.ts";
import type { GradedUnit } from "./run-course.ts";

export function overviewOf({ name, units }: Course, graded: readonly GradedUnit[]): Overview {
  const rows = new Map<string, Row>();
  for (const { imported, results, quiz } of graded) {
    const { assignment, gradebook, handIns } = imported;
    const courseIds = gradebook && courseIdsIn(gradebook);
    for (const [at, student] of results.students.entries()) {
      const { enrolled } = handIns[at];
      if (enrolled?.isTestStudent) continue;
      // Whom no gradebook knows gets a row for each assignment, as a name is no proof.
      const id = (enrolled && courseIds?.get(enrolled.row)) ?? `${assignment.id}/${student.id}`;
      const row = rows.get(id) ?? { id, name: student.name, cells: {} };
      row.section = student.section ?? row.section;
      row.cells[assignment.id] = cellOf(student, handIns[at], quiz.results.get(student.id));
      rows.set(id, row);
    }
  }
  return {
    name,
    weeks: units.map(({ assignment, policy }) => ({
      id: assignment.id,
      title: assignment.title,
      due: describeDue(policy),
      maxTotal: graded.find(({ unit }) => unit.assignment === assignment)?.results.maxTotal,
      mistakes: Object.fromEntries(
        Object.entries(assignment.mistakes).map(([id, { title }]) => [id, title]),
      ),
    })),
    rows: [...rows.values()].sort((a, b) => a.name.localeCompare(b.name)),
  };
}

export function courseJson({ weeks, rows }: Overview): string {
  const students = rows.map(({ id, name, section = null, cells }) => ({
    id,
    name,
    section,
    totals: Object.fromEntries(weeks.map((week) => [week.id, cells[week.id]?.total ?? null])),
    quizzes: Object.fromEntries(
      weeks.flatMap(({ id: week }) => {
        const quiz = cells[week]?.quiz;
        return quiz ? [[week, quiz === "waiting" ? null : quiz]] : [];
      }),
    ),
  }));
  return `${JSON.stringify({ formatVersion: 1, students }, null, 1)}\n`;
}

function cellOf(student: Student, handIn: HandIn, quiz?: QuizResult): Cell {
  const { id, total, late, report } = student;
  return {
    id,
    total,
    late,
    quiz: quiz && (quiz.mark ?? "waiting"),
    state: stateOf(student, handIn),
    percent: report && Math.round((100 * report.score) / report.maxScore),
    mistakes: [...new Set(report?.checks.flatMap(({ mistake }) => mistake ?? []))],
  };
}

function stateOf(student: Student, { enrolled }: HandIn): Cell["state"] {
  if (student.excused || enrolled?.isUnassigned) return "excused";
  if (student.pending) return "waiting";
  if (student.leftOut) return "not downloaded";
  // An override above 0 is for work that came in another way.
  if (student.status === "missing" && student.total) return "graded";
  return student.notBegun ? "not begun" : student.status;
}
