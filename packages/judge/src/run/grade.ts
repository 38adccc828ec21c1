// A submission's path from files to a report: build it, run each check, add up.
import type { SourceFile } from "@bingo-kit/sandbox";
import { printable } from "@bingo-kit/text";
import { findCase } from "../case/failing-case.ts";
import type { CaseProgram } from "../case/write-case.ts";
import type { Job, Send } from "../protocol.ts";
import { sumOf, type Report } from "../report.ts";
import { recordCase } from "../trace/record.ts";
import type { Trace } from "../trace/trace.ts";
import { build, type Prepared } from "./build.ts";
import { CheckRunner } from "./check-runner.ts";
import { notesOn } from "./notes.ts";
import { interruptionIn, observerFor } from "./progress.ts";
import { resultsOf } from "./results.ts";

export async function gradeSubmission(prepared: Prepared, job: Job, send: Send): Promise<Report> {
  const { assignment, checks } = prepared;
  const { submission, seed, progress } = job;
  const { program, code } = await build(prepared, job, send);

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
  return (await caseAndFiles(prepared, job, send))?.found ?? null;
}

export async function traceOfCaseIn(
  prepared: Prepared,
  job: Job,
  send: Send,
): Promise<Trace | null> {
  const { found, own = [] } = (await caseAndFiles(prepared, job, send)) ?? {};
  const { onProgress } = observerFor(job.progress, send);
  return found ? recordCase(found, { own, given: prepared.givenFiles }, onProgress) : null;
}

export async function typeErrorsIn(prepared: Prepared, job: Job, send: Send): Promise<string[]> {
  return (await build(prepared, job, send)).code.typeErrors;
}

async function caseAndFiles(
  prepared: Prepared,
  job: Job,
  send: Send,
): Promise<{ found?: CaseProgram; own: SourceFile[] } | undefined> {
  const { assignment, checks, givenFiles } = prepared;
  const index = checks.findIndex(({ id, hidden }) => id === job.checkId && !hidden);
  if (index < 0 || interruptionIn(job.progress, index)) return undefined;
  const { program, own, code } = await build(prepared, job, send);
  send({ kind: "stage", stage: index });
  const observer = observerFor(job.progress, send);
  const runner = new CheckRunner({ assignment, program, code, seed: job.seed, observer });
  const moment = await runner.findFailure(checks[index]);
  return { found: moment && (await findCase(moment, [...givenFiles, ...own])), own };
}
