// A generated course on Blackboard, in which each student shows one thing that a course holds.
import type { Assignment, Files } from "@bingo-kit/assignment";
import type { Answers } from "@bingo-kit/authoring";
import { makeZip } from "@bingo-kit/basics";
import { asGeneratedWork } from "../sample-class.ts";
import { toCsv } from "../sheets/write-csv.ts";
import { COURSE_FILE } from "./read-course.ts";

const SAMPLE_YAML = `# A generated sample. No student wrote any of its work.
formatVersion: 1
name: Programming 1 (a generated sample)
gradebook: gradebook.csv
timeZone: America/Toronto
latePenalty: 10%
perDay: true
extraDays: { generated03: 2 }
assignments:
  - id: fields
    due: 2026-03-02 23:59
    column: Bingo 1
  - id: grid
    due: 2026-03-09 23:59
    column: Bingo 2
    quizColumn: Bingo 2 quiz
    points: { 1: 10, 3: 32 }
    drop: [refuses-bad-files]
  - id: objects
    due: 2026-03-16 23:59
    column: Bingo 3
  - id: lab
    due: 2026-03-23 23:59
    column: Bingo 4
`;
const DAYS_DUE = [2, 9, 16, 23];

/** What one student does in one week. With nothing said, they hand in the right answer on time. */
interface Week {
  daysLate?: number;
  /** The id of a seeded mistake. */
  mistake?: string;
  handsIn?: "nothing" | "the starter" | "one file done";
  isUnmarked?: boolean;
}

/** For each student, their four weeks. */
const STUDENTS: Week[][] = [
  [],
  [{}, { daysLate: 1 }],
  [{ daysLate: 2 }, { daysLate: 2 }], // This one has extra days.
  [{}, {}, { handsIn: "nothing" }, { handsIn: "nothing" }],
  [{ mistake: "ball-range" }, { mistake: "ball-range" }],
  [{}, {}, { handsIn: "one file done" }, { handsIn: "nothing" }],
  [{ isUnmarked: true }, { mistake: "diagonal-missed" }],
  [{ mistake: "wrong-field" }, { mistake: "diagonal-missed" }, { mistake: "trailing-space" }],
  [{ mistake: "wrong-field" }, { mistake: "first-line-only" }, { mistake: "number-overwritten" }],
  [{ handsIn: "the starter" }, { mistake: "repeated-pick" }, { mistake: "trailing-space" }],
];

/** How many of four each student got right in the quiz on grid. One was away. */
const QUIZ_MARKS = [4, 3, 4, 2, 2, "", 3, 1, 3, 2];

const usernameOf = (index: number): string => `generated${String(index + 1).padStart(2, "0")}`;

/** Every file of the course's folder. `weeks` are the four assignments, in order. */
export function generateCourse(
  weeks: readonly { assignment: Assignment; answers: Answers }[],
): Record<string, string | Uint8Array> {
  const files: Record<string, string | Uint8Array> = {
    [COURSE_FILE]: SAMPLE_YAML,
    "gradebook.csv": gradebookFor(weeks.length),
    "graded/grid/quiz/marks.csv": toCsv([
      ["id", "asked", "right"],
      ...QUIZ_MARKS.map((right, index) => [usernameOf(index), 4, right]),
    ]),
  };
  for (const [at, { assignment, answers }] of weeks.entries()) {
    const uploads: Record<string, Uint8Array> = {};
    const marks = [];
    for (const [index, own] of STUDENTS.entries()) {
      const week = own.at(at) ?? {};
      if (week.handsIn === "nothing") continue;
      const day = String(DAYS_DUE[at] + (week.daysLate ?? 0)).padStart(2, "0");
      const name = `Bingo ${at + 1}_${usernameOf(index)}_attempt_2026-03-${day}-20-00-00_work.zip`;
      uploads[name] = makeZip(workFor(week, index + 1, assignment, answers));
      const points = assignment.manual.map(({ maxPoints }) =>
        week.handsIn ? 0 : maxPoints - (index % 3),
      );
      if (!week.isUnmarked) marks.push([usernameOf(index), ...points]);
    }
    files[`downloads/${assignment.id}.zip`] = makeZip(uploads);
    const titles = [
      "id",
      ...assignment.manual.map(({ id }) => id),
      "late_penalty",
      "override",
      "comment",
    ];
    files[`graded/${assignment.id}/marks.csv`] = toCsv([titles, ...marks]);
  }
  return files;
}

function workFor(week: Week, number: number, assignment: Assignment, answers: Answers): Files {
  if (week.handsIn === "the starter") return assignment.starter;
  if (week.handsIn === "one file done") {
    const [first] = assignment.studentFiles;
    return { ...assignment.starter, [first]: answers.right[0].files[first] };
  }
  const seeded = answers.seeded.find(({ mistake }) => mistake && mistake === week.mistake);
  return asGeneratedWork((seeded ?? answers.right[0]).files, number, assignment, answers);
}

function gradebookFor(weeks: number): string {
  const columns = Array.from(
    { length: weeks },
    (_, at) => `Bingo ${at + 1} [Total Pts: 20 Score] |${at + 1}`,
  );
  columns.push(`Bingo 2 quiz [Total Pts: 8 Score] |${weeks + 1}`);
  return toCsv([
    ["Last Name", "First Name", "Username", "Section", ...columns],
    ...STUDENTS.map((_, index) => [
      String(index + 1).padStart(2, "0"),
      "Generated",
      usernameOf(index),
      index % 2 === 0 ? "Monday" : "Thursday",
      ...columns.map(() => ""),
    ]),
  ]);
}
