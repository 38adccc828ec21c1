// The one rule of blame. A check runs on the program as written. If it fails, it runs again with
// stand-ins for the earlier tasks that have lost points, and passes if it then passes.
import type { Finding, Verdict } from "../protocol.ts";
import type { CheckRunner } from "./check-runner.ts";
import type { Stages } from "./stages.ts";
import type { SuiteCheck } from "./suite.ts";
import { verdictOf } from "./verdict.ts";

export class Blame {
  /** The runs with stand-ins that met the time limit, which is too slow to meet in every check. */
  private readonly timeouts: Finding[] = [];

  constructor(
    private readonly runner: CheckRunner,
    private readonly stages: Stages,
  ) {}

  async judge(check: SuiteCheck, earlier: readonly Finding[]): Promise<Finding> {
    const asWritten = await this.run(this.runner, check, earlier);
    // A task with full marks gets no stand-in, so every mistake is charged somewhere.
    const standIns = (check.uses ?? []).filter((standIn) =>
      earlier.some((finding) => finding.task === standIn.task && hasLost(finding)),
    );
    if (!hasLost(asWritten) || standIns.length === 0) return asWritten;

    // The stand-ins may take an earlier crash away, so it blocks nothing here.
    const uncrashed = earlier.filter(({ crash }) => !crash);
    const helped = await this.run(this.runner.helpedBy(standIns), check, [
      ...uncrashed,
      ...this.timeouts,
    ]);
    if (helped.verdict.backstop) this.timeouts.push(helped);
    const names = standIns.map(({ name }) => name);
    const verdict = verdictOfBoth(asWritten.verdict, helped.verdict, names);
    const backstop = asWritten.verdict.backstop ?? helped.verdict.backstop;
    // A crash blocks later checks. One that the stand-ins cured should not, unless it was a slow time-out.
    const keepsCrash = verdict.status !== "passed" || backstop;
    return {
      ...asWritten,
      verdict: { ...verdict, backstop },
      crash: keepsCrash ? asWritten.crash : undefined,
      remarks: [...asWritten.remarks, ...helped.remarks],
    };
  }

  /** Each run is a stage of its own, as either may have to be stopped at the time limit. */
  private run(
    runner: CheckRunner,
    check: SuiteCheck,
    earlier: readonly Finding[],
  ): Promise<Finding> {
    return this.stages.nextFinding((interruption) => runner.judge(check, earlier, interruption));
  }
}

function hasLost({ verdict }: Finding): boolean {
  return verdict.status === "failed" || verdict.status === "blocked";
}

function verdictOfBoth(asWritten: Verdict, helped: Verdict, helpedBy: string[]): Verdict {
  if (helped.status === "passed") return { status: "passed", helpedBy };
  if (helped.status === "error") return helped;
  // "Fix task 3 first" must not suggest that doing so will be enough.
  if (asWritten.status === "blocked" && asWritten.failure && helped.status === "failed") {
    const more = `It also fails with help in place of your ${helpedBy.join(", ")}, so look at this task's own code too.`;
    return verdictOf("blocked", {
      ...asWritten.failure,
      outcome: `${asWritten.failure.outcome}\n${more}`,
    });
  }
  // If the named mistake goes away with the stand-ins, an earlier task caused it, and its hint would mislead.
  const isMisnamed = asWritten.mistake !== undefined && asWritten.mistake !== helped.mistake;
  return isMisnamed ? { ...asWritten, mistake: undefined, hint: undefined } : asWritten;
}
