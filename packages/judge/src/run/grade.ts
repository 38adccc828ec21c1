// A submission's path from files to a report: compile, check the types, run each check, add up.
import { Program, type Observer, type SourceFile } from "@bingo-kit/sandbox";
import { printable } from "@bingo-kit/text";
import { givenFilesOf, isUntouched, type Assignment, type Files } from "../assignment.ts";
import { analyse, withoutTypes, type Code } from "../code/analyse.ts";
import type { Interruption, Job, Progress, Send, Stage, Verdict } from "../protocol.ts";
import { sumOf, type CheckResult, type CheckSummary, type Report } from "../report.ts";
import type { Submission } from "../submission.ts";
import { CheckRunner } from "./check-runner.ts";
import { loadSuite, type SuiteCheck } from "./suite.ts";

const SIGN_OF_LIFE_MS = 200;
const NOT_YET: Verdict = {
  status: "blocked",
  message: "This counts once a check that runs the code has passed.",
};

/** What stays the same from one submission to the next. */
export interface Prepared {
  assignment: Assignment;
  checks: SuiteCheck[];
  givenFiles: SourceFile[];
}

export function prepare(assignment: Assignment): Prepared {
  return {
    assignment,
    checks: loadSuite(assignment),
    givenFiles: sourcesOf(givenFilesOf(assignment)),
  };
}

export function summaryOf({ id, task, title, hidden, points }: SuiteCheck): CheckSummary {
  return { id, task, title, hidden, maxPoints: points };
}

export async function gradeSubmission(prepared: Prepared, job: Job, send: Send): Promise<Report> {
  const { assignment, checks } = prepared;
  const { submission, seed, progress } = job;
  const { program, code } = await compileAndCheckTypes(prepared, job, send);

  const runner = new CheckRunner({
    assignment,
    program,
    code,
    seed,
    observer: observerFor(progress, send),
  });
  const findings = [...progress.findings];
  for (let index = findings.length; index < checks.length; index++) {
    send({ kind: "stage", stage: index });
    const finding = await runner.judge(checks[index], findings, interruptionIn(progress, index));
    findings.push(finding);
    send({ kind: "finding", finding });
  }

  const results = resultsOf(
    checks,
    findings.map(({ verdict }) => verdict),
    code,
  );
  return {
    formatVersion: 1,
    assignment: assignment.id,
    score: sumOf(results, "points"),
    maxScore: sumOf(results, "maxPoints"),
    notes: notesOn(assignment, submission, program).map(printable),
    manual: assignment.manual.map(({ id, maxPoints }) => ({ id, points: null, maxPoints })),
    checks: results,
  };
}

export async function typeErrorsIn(prepared: Prepared, job: Job, send: Send): Promise<string[]> {
  return (await compileAndCheckTypes(prepared, job, send)).code.typeErrors;
}

async function compileAndCheckTypes(
  { assignment, givenFiles }: Prepared,
  { submission, progress }: Job,
  send: Send,
): Promise<{ program: Program; code: Code }> {
  if (interruptionIn(progress, "compile"))
    throw new Error("the compiler could not finish with these files");
  send({ kind: "stage", stage: "compile" });
  const ownFiles = sourcesOf(submission.files, assignment.entryFunction);
  const program = new Program([...givenFiles, ...ownFiles]);
  await program.prepare();

  const interruption = interruptionIn(progress, "types");
  if (interruption) return { program, code: withoutTypes(ownFiles, interruption.cause) };
  send({ kind: "stage", stage: "types" });
  return { program, code: analyse(ownFiles, givenFiles) };
}

function sourcesOf(files: Files, entryFunction?: string): SourceFile[] {
  return Object.entries(files).map(([path, text]) => ({ path, text, entryFunction }));
}

function interruptionIn({ interruptions }: Progress, wanted: Stage): Interruption | undefined {
  return interruptions.find(({ stage }) => stage === wanted);
}

/** Tells the host that the program is still taking steps. */
function observerFor({ isSecondTry }: Progress, send: Send): Observer {
  let lastSent = performance.now();
  return {
    onProgress(activity, findLoop) {
      if (!isSecondTry && performance.now() < lastSent + SIGN_OF_LIFE_MS) return;
      lastSent = performance.now();
      send({ kind: "running", call: { activity, places: findLoop() } });
    },
  };
}

function resultsOf(checks: SuiteCheck[], verdicts: Verdict[], code: Code): CheckResult[] {
  const somethingWorks = checks.some(
    (check, index) => !check.readsCodeOnly && verdicts[index].status === "passed",
  );
  return checks.map((check, index) => {
    const verdict = verdicts[index];
    if (verdict.status === "passed") return resultOf(check, somethingWorks ? verdict : NOT_YET);
    return resultOf(
      check,
      check.readsCodeOnly && code.metBackstop ? { ...verdict, backstop: true } : verdict,
    );
  });
}

function resultOf(check: SuiteCheck, verdict: Verdict): CheckResult {
  const { maxPoints, ...summary } = summaryOf(check);
  return { ...summary, points: verdict.status === "passed" ? maxPoints : 0, maxPoints, ...verdict };
}

function notesOn(assignment: Assignment, { files, notes }: Submission, program: Program): string[] {
  const untouched = assignment.manual.filter(
    ({ file }) => file in files && isUntouched(assignment, file, files[file]),
  );
  return [
    ...notes.map(({ text }) => text),
    ...program.droppedCalls.map(
      ({ path, line }) =>
        `left out the call of ${assignment.entryFunction ?? ""}() at ${path}:${line}, so that the file can be loaded`,
    ),
    ...untouched.map(({ file }) => `${file} is unchanged from the starter`),
  ];
}
