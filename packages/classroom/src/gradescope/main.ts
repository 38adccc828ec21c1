// Runs on Gradescope: grades one submission, and writes the results in Gradescope's format.
import { isDecidedByClock, type Report } from "@bingo-kit/assignment";
import { readSubmission } from "@bingo-kit/assignment/node";
import { InputError, printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { GraderPool, portableAssignment } from "@bingo-kit/grader/node";

const [submissionPath, resultsPath] = process.argv.slice(2);

function resultsOf(report: Report): object {
  const { score, notes, manual, checks } = report;
  const isBroken = checks.some(({ status }) => status === "error");
  const lines = [
    ...(isBroken ? ["A check broke. This is not your grade: tell your instructor."] : []),
    ...(isDecidedByClock(report)
      ? [
          "The time limit stopped your code. This is not your grade until your instructor has looked at it.",
        ]
      : []),
    ...notes.map((note) => `Note: ${note}`),
    ...manual.map(({ id, maxPoints }) => `Marked by a person: ${id}, ${maxPoints} further points`),
  ];
  const tests = checks.map((check, index) => ({
    name: check.title,
    number: `${check.task}.${checks.slice(0, index + 1).filter(({ task }) => task === check.task).length}`,
    score: check.points,
    max_score: check.maxPoints,
    status: check.status === "passed" ? "passed" : "failed",
    output: [check.message, check.hint].filter(Boolean).join("\n"),
    output_format: "text",
    visibility: check.hidden ? "after_published" : "visible",
  }));
  return { score, output: lines.join("\n"), tests };
}

async function grade(grader: GraderPool): Promise<object> {
  const assignment = portableAssignment();
  let submission;
  try {
    submission = await readSubmission(assignment, submissionPath);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { score: 0, output: printable(`Nothing could be graded. ${error.message}`), tests: [] };
  }
  return resultsOf(await grader.grade(assignment, submission));
}

const results = await GraderPool.using(1, grade);
const settings = { output_format: "text", visibility: "visible", stdout_visibility: "hidden" };
writeFileAtomically(resultsPath, JSON.stringify({ ...results, ...settings }, null, 2));
