// A kindness never lowers a score. So if points are lost, the checks run again with less help,
// and the reading that loses least is the one reported. The four readings are:
//   1. without the lines that only try the code out, and with slips of form forgiven;
//   2. the same, but leaving out only the calls that stand alone at the top level;
//   3. the same, with every line in place;
//   4. with no slip forgiven.
import { dequal } from "dequal";
import { loneCalls, tryOuts } from "../code/try-out.ts";
import type { Finding, Job } from "../protocol.ts";
import { Blame } from "./blame.ts";
import { build, type Built, type Prepared } from "./build.ts";
import { CheckRunner } from "./check-runner.ts";
import type { Stages } from "./stages.ts";

export interface Reading extends Built {
  runner: CheckRunner;
  findings: Finding[];
  lost: number;
}

export async function bestReading(prepared: Prepared, job: Job, stages: Stages): Promise<Reading> {
  const read = (built: Built, toBeat?: number): Promise<Reading> => {
    const runner = runnerFor(prepared, built, job, stages);
    return runChecks(prepared, { ...built, runner }, stages, toBeat);
  };
  const { files } = job.submission;

  let latest = await read(await build(prepared, files, stages, tryOuts));
  let best = latest;
  for (const finder of [loneCalls, undefined]) {
    if (isFinal(best) || latest.program.droppedCalls.length === 0) break;
    const built = await build(prepared, files, stages, finder);
    if (dequal(built.program.droppedCalls, latest.program.droppedCalls)) continue;
    latest = await read(built, best.lost);
    if (latest.lost < best.lost) best = latest;
  }

  // Until a slip was forgiven, the program ran as written. So only a later failure can be the kindness's doing.
  const firstForgiven = latest.findings.findIndex(hasForgivenSlip);
  if (isFinal(best) || firstForgiven < 0) return best;
  const later = latest.findings.slice(firstForgiven);
  if (later.every(({ verdict }) => verdict.status === "passed")) return best;
  const runner = runnerFor(prepared, latest, job, stages, true);
  const known = latest.findings.slice(0, firstForgiven);
  const strict = await runChecks(prepared, { ...latest, runner }, stages, best.lost, known);
  return strict.lost < best.lost ? strict : best;
}

/** Every remark tells of one, but that on something which the sandbox lacks. */
function hasForgivenSlip({ remarks }: Finding): boolean {
  return remarks.some(({ kind }) => kind !== "lacking");
}

/** A fault of the kit's is for a person, and must not be hidden behind another reading. */
function isFinal({ lost, findings }: Reading): boolean {
  return lost === 0 || findings.some(({ verdict }) => verdict.status === "error");
}

export function runnerFor(
  { assignment, askedFor }: Prepared,
  { program, code }: Built,
  { seed }: Job,
  stages: Stages,
  isAsWritten = false,
): CheckRunner {
  const withheld = Object.keys(assignment.instead ?? {});
  const options = { ...stages.observer, seed, withheld, askedFor, isAsWritten };
  return new CheckRunner({ assignment, program, code, options });
}

/** Begins after the `known` findings, and gives up once it has lost `toBeat` points. */
async function runChecks(
  { checks }: Prepared,
  subject: Built & { runner: CheckRunner },
  stages: Stages,
  toBeat = Infinity,
  known: Finding[] = [],
): Promise<Reading> {
  const findings: Finding[] = [];
  const blame = new Blame(subject.runner, stages);
  let lost = 0;
  // Those that only read the code come last, as they count only once something works.
  for (const check of checks.toSorted(
    (a, b) => Number(!!a.readsCodeOnly) - Number(!!b.readsCodeOnly),
  )) {
    if (lost >= toBeat) break;
    const finding = known.at(findings.length) ?? (await blame.judge(check, findings));
    findings.push(finding);
    if (finding.verdict.status !== "passed") lost += check.points;
  }
  return { ...subject, findings, lost };
}
