// A submission's path from files to a report: compile, check the types, run each check, add up.
import { Program, type LeaveOut, type Observer, type SourceFile } from "@bingo-kit/sandbox";
import { printable } from "@bingo-kit/text";
import { codeFilesOf, givenFilesOf, MAIN_FILE, type Assignment } from "../assignment.ts";
import { findCase } from "../case/failing-case.ts";
import type { CaseProgram } from "../case/write-case.ts";
import { analyse, withoutTypes, type Code } from "../code/analyse.ts";
import { namesExportedBy, tryOutFinder } from "../code/try-out.ts";
import type { Interruption, Job, Progress, Send, Stage } from "../protocol.ts";
import { sumOf, type Report } from "../report.ts";
import { recordCase } from "../trace/record.ts";
import type { Trace } from "../trace/trace.ts";
import { CheckRunner } from "./check-runner.ts";
import { notesOn } from "./notes.ts";
import { resultsOf } from "./results.ts";
import { loadSuite, type SuiteCheck } from "./suite.ts";

const SIGN_OF_LIFE_MS = 200;

/** What stays the same from one submission to the next. */
export interface Prepared {
  assignment: Assignment;
  checks: SuiteCheck[];
  givenFiles: SourceFile[];
  /** Undefined if the starter exports nothing, as the work is then a script. */
  findTryOuts?: LeaveOut;
}

export function prepare(assignment: Assignment): Prepared {
  const givenFiles = Object.entries(givenFilesOf(assignment)).map(([path, text]) => ({
    path,
    text,
  }));
  const stubs = codeFilesOf(assignment).map((path) => ({ path, text: assignment.starter[path] }));
  const askedFor = namesExportedBy(stubs);
  // A given function that reads the keyboard sets nothing up either.
  const readers = namesExportedBy(
    givenFiles.filter(({ path, text }) => path.endsWith(".ts") && text.includes("readSync")),
  );
  return {
    assignment,
    checks: loadSuite(assignment),
    givenFiles,
    findTryOuts: askedFor.length > 0 ? tryOutFinder(new Set([...askedFor, ...readers])) : undefined,
  };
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

  const remarks = findings.flatMap((finding) => finding.remarks);
  const results = resultsOf(checks, findings, code, assignment);
  const lacking = new Set(
    remarks.flatMap((remark) => (remark.kind === "lacking" ? printable(remark.name) : [])),
  );
  return {
    formatVersion: 1,
    assignment: assignment.id,
    handoutVersion: submission.handoutVersion,
    score: sumOf(results, "points"),
    maxScore: sumOf(results, "maxPoints"),
    notes: notesOn(assignment, submission, program.droppedCalls, findings, code).map(printable),
    manual: assignment.manual.map(({ id, maxPoints }) => ({ id, points: null, maxPoints })),
    checks: results,
    unsupported: lacking.size > 0 ? [...lacking] : undefined,
  };
}

export async function failingCaseIn(
  prepared: Prepared,
  job: Job,
  send: Send,
): Promise<CaseProgram | null> {
  const { assignment, checks } = prepared;
  const index = checks.findIndex(({ id, hidden }) => id === job.checkId && !hidden);
  if (index < 0 || interruptionIn(job.progress, index)) return null;
  const { program, files, code } = await compileAndCheckTypes(prepared, job, send);
  send({ kind: "stage", stage: index });
  const observer = observerFor(job.progress, send);
  const moment = await new CheckRunner({
    assignment,
    program,
    code,
    seed: job.seed,
    observer,
  }).findFailure(checks[index]);
  return (moment && (await findCase(moment, files))) ?? null;
}

export async function traceOfCaseIn(
  prepared: Prepared,
  job: Job,
  send: Send,
): Promise<Trace | null> {
  const found = await failingCaseIn(prepared, job, send);
  const files = { own: ownFilesOf(prepared, job), given: prepared.givenFiles };
  return found && recordCase(found, files, observerFor(job.progress, send).onProgress);
}

export async function typeErrorsIn(prepared: Prepared, job: Job, send: Send): Promise<string[]> {
  return (await compileAndCheckTypes(prepared, job, send)).code.typeErrors;
}

async function compileAndCheckTypes(
  prepared: Prepared,
  job: Job,
  send: Send,
): Promise<{ program: Program; files: SourceFile[]; code: Code }> {
  const [{ givenFiles }, { progress }] = [prepared, job];
  if (interruptionIn(progress, "compile"))
    throw new Error("the compiler could not finish with these files");
  send({ kind: "stage", stage: "compile" });
  const ownFiles = ownFilesOf(prepared, job);
  const files = [...givenFiles, ...ownFiles];
  const program = new Program(files);
  await program.prepare();

  const interruption = interruptionIn(progress, "types");
  if (interruption) return { program, files, code: withoutTypes(ownFiles, interruption.cause) };
  send({ kind: "stage", stage: "types" });
  return { program, files, code: analyse(ownFiles, givenFiles) };
}

function ownFilesOf({ assignment, findTryOuts }: Prepared, { submission }: Job): SourceFile[] {
  return Object.entries(submission.files).map(([path, text]) => ({
    path,
    text,
    entryFunction: assignment.entryFunction,
    leaveOut: path === MAIN_FILE ? undefined : findTryOuts,
  }));
}

function interruptionIn({ interruptions }: Progress, wanted: Stage): Interruption | undefined {
  return interruptions.find(({ stage }) => stage === wanted);
}

/** Tells the host that the program is still taking steps. */
function observerFor({ isSecondTry }: Progress, send: Send): Observer {
  let lastSent = performance.now();
  return {
    onPrint: isSecondTry ? (text) => send({ kind: "printed", text }) : undefined,
    onProgress(activity, findLoop) {
      if (!isSecondTry && performance.now() < lastSent + SIGN_OF_LIFE_MS) return;
      lastSent = performance.now();
      send({ kind: "running", call: { activity, places: findLoop() } });
    },
  };
}
