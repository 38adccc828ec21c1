// A quiz on each student's own code. It changes no grade.
import { join } from "node:path";
import { plural, printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import type { Question } from "@bingo-kit/coach";
import { gradingCodeHash, type GraderPool } from "@bingo-kit/grader/node";
import { ClassFolder } from "../class-folder.ts";
import type { Progress } from "../grade/grade-all.ts";
import { gradedSubmission, type Work } from "../grade/works.ts";
import { labelOf } from "../results.ts";
import { hashOf } from "../store/store.ts";
import { keyPage, sheetsPage } from "./sheets.tsx";

const FULL_SHEET = 4;

/** Returns what to tell the instructor. */
export async function writeQuiz(
  path: string,
  sitting: number,
  grader: GraderPool,
  onProgress: Progress,
): Promise<string> {
  const folder = ClassFolder.open(path, grader);
  const {
    store,
    imported: { assignment },
  } = folder;
  const asker = hashOf(JSON.stringify([gradingCodeHash(), assignment]));
  const questionsOn = async (work: Work): Promise<Question[]> => {
    const submission = gradedSubmission(work);
    if (!submission) return [];
    const seed = parseInt(hashOf(`${sitting} ${work.id}`).slice(0, 7), 16);
    const key = hashOf(JSON.stringify([asker, submission.files, seed]));
    const stored = store.readQuestions(key);
    if (stored) return stored;
    const questions = await grader.quiz(assignment, submission, seed);
    store.writeQuestions(key, questions);
    return questions;
  };

  const { works } = await folder.total();
  let done = 0;
  onProgress(done, works.length);
  const sheets = await Promise.all(
    works.map(async (work) => {
      const questions = await questionsOn(work);
      onProgress(++done, works.length);
      return { id: work.id, name: work.name, questions };
    }),
  );

  const printed = sheets.filter(({ questions }) => questions.length > 0);
  const title = `${assignment.title}: quiz ${sitting}`;
  const students = sheets.map(({ id, questions }) => ({
    id,
    questions: questions.map(({ kind, text, file, line, answer }) => ({
      kind,
      text,
      file,
      line,
      answer,
    })),
  }));
  const outputs = [
    [
      "sheets.html",
      sheetsPage(title, printed),
      `${plural(printed.length, "sheet")}, to print on both sides`,
    ],
    ["key.html", keyPage(title, printed), "the answers, for markers"],
    [
      "quiz.json",
      `${JSON.stringify({ formatVersion: 1, students }, null, 1)}\n`,
      "both, for programs",
    ],
  ];
  for (const [name, content] of outputs) writeFileAtomically(join(path, "quiz", name), content);
  const short = sheets.filter(({ questions }) => questions.length < FULL_SHEET);
  return printable(
    [
      ...(short.length > 0 ? [`Too little working code for ${FULL_SHEET} questions:`] : []),
      ...short.map((sheet) => `  ${labelOf(sheet)}: ${plural(sheet.questions.length, "question")}`),
      ...outputs.map(([name, , what]) => `${join(path, "quiz", name)}: ${what}`),
    ].join("\n"),
  );
}
