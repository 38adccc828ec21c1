// The jobs that a worker does with a submission.
import { sumOf, type CheckResult, type CheckSummary, type Report } from "@bingo-kit/assignment";
import { findCase, recordCase, type WrittenCase, type Trace } from "@bingo-kit/coach";
import type { SourceFile } from "@bingo-kit/sandbox";
import { tryOuts } from "../code/try-out.ts";
import type { Job } from "../protocol.ts";
import { build, type Prepared } from "./build.ts";
import { lackedBy, notesOn } from "./notes.ts";
import { bestReading, runnerFor } from "./readings.ts";
import type { Stages } from "./stages.ts";
import type { SuiteCheck } from "./suite.ts";

export async function gradeSubmission(
  prepared: Prepared,
  job: Job,
  stages: Stages,
): Promise<Report> {
  const { assignment, checks } = prepared;
  const reading = await bestReading(prepared, job, stages);
  const results = checks.map((check): CheckResult => {
    const [{ verdict }] = reading.findings.filter(({ id }) => id === check.id);
    const { maxPoints, ...summary } = summaryOf(check);
    const hasPassed = verdict.status === "passed";
    return {
      ...summary,
      title: hasPassed ? (check.passedTitle ?? check.title) : check.title,
      points: hasPassed ? maxPoints : 0,
      maxPoints,
      ...verdict,
    };
  });
  const notes = notesOn(prepared, job.submission, reading);
  const unsupported = lackedBy(reading.findings);
  return {
    formatVersion: 1,
    assignment: assignment.id,
    handoutVersion: job.submission.handoutVersion,
    score: sumOf(results, "points"),
    maxScore: sumOf(results, "maxPoints"),
    fullScore: assignment.adaptation?.fullScore,
    notes: notes.map(({ text }) => text),
    noteDetails: notes,
    manual: assignment.manual.map(({ id, maxPoints }) => ({ id, points: null, maxPoints })),
    checks: results,
    unsupported: unsupported.length > 0 ? unsupported : undefined,
  };
}

export function summaryOf({ id, task, title, hidden, points }: SuiteCheck): CheckSummary {
  return { id, task, title, hidden, maxPoints: points };
}

export async function typeErrorsIn(
  prepared: Prepared,
  job: Job,
  stages: Stages,
): Promise<string[]> {
  return (await build(prepared, job.submission.files, stages, tryOuts)).code.typeErrors;
}

export async function failingCaseIn(
  prepared: Prepared,
  job: Job,
  stages: Stages,
): Promise<WrittenCase | null> {
  return (await caseAndFiles(prepared, job, stages)).found ?? null;
}

export async function traceOfCaseIn(
  prepared: Prepared,
  job: Job,
  stages: Stages,
): Promise<Trace | null> {
  const { found, own } = await caseAndFiles(prepared, job, stages);
  if (!found) return null;
  if (stages.begin("record")) throw new Error("it took too long");
  const files = { own, given: prepared.givenFiles };
  return recordCase(found, files, stages.observer.onProgress, prepared.assignment.limits);
}

async function caseAndFiles(
  prepared: Prepared,
  job: Job,
  stages: Stages,
): Promise<{ found?: WrittenCase; own: SourceFile[] }> {
  const built = await build(prepared, job.submission.files, stages, tryOuts);
  // Only grading tells whether what was left out should have been.
  const { runner, own } =
    built.program.droppedCalls.length > 0
      ? await bestReading(prepared, job, stages)
      : { ...built, runner: runnerFor(prepared, built, job, stages) };
  const check = prepared.checks.find(({ id, hidden }) => id === job.checkId && !hidden);
  const record = check && !stages.begin("case") ? await runner.findFailure(check) : undefined;
  const files = [...prepared.givenFiles, ...own];
  return { found: record && (await findCase(record, files, prepared.assignment.limits)), own };
}
