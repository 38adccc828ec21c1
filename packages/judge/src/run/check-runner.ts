import { Fault, type Observer, type Program, type Session } from "@bingo-kit/sandbox";
import type { Assignment } from "../assignment.ts";
import type { Context } from "../checks.ts";
import type { Code } from "../code/analyse.ts";
import type { Crash, Finding, Interruption, Verdict } from "../protocol.ts";
import { Blocked, Failure } from "./failure.ts";
import type { SuiteCheck } from "./suite.ts";
import { describeFault, verdictFor } from "./verdict.ts";

/** What every check of one submission is run on. */
interface Subject {
  assignment: Assignment;
  program: Program;
  code: Code;
  seed: number;
  observer: Observer;
}

/** Runs checks on one submission, one at a time. */
export class CheckRunner {
  private readonly observations = new Map<unknown, () => unknown>();

  constructor(private readonly subject: Subject) {}

  /** With an `interruption`, the check has been run already, and its worker did not come back. */
  async judge(
    check: SuiteCheck,
    earlier: readonly Finding[],
    interruption?: Interruption,
  ): Promise<Finding> {
    const { id, task, needs = [] } = check;
    const crashes = earlier.flatMap(({ crash }) => crash ?? []);
    const needed = needs.flatMap((need) => earlier.find((one) => one.id === need)?.crash ?? []);

    // A time-out is slow, so what is sure to meet one again is not run.
    const timeout = crashes.find(
      (crash) => crash.kind === "time" && (crash.task === task || needed.includes(crash)),
    );
    if (timeout) return blockedBy(timeout, id);

    try {
      if (interruption) throw errorFor(interruption);
      await this.run(check.run);
      return { id, verdict: { status: "passed" } };
    } catch (error) {
      if (!(error instanceof Fault)) return { id, verdict: await this.explain(check, error) };
      const crash = { task, kind: error.kind, message: error.message, places: error.places };
      const cause = needed.find((other) => mayExplain(other, crash));
      if (!cause) return { id, verdict: await this.explain(check, error), crash };
      const blocked = blockedBy(cause, id);
      if (crash.kind === "time") blocked.verdict.backstop = true;
      return blocked;
    }
  }

  private async explain({ diagnose }: SuiteCheck, error: unknown): Promise<Verdict> {
    const { assignment } = this.subject;
    const isWrongResult =
      error instanceof Failure || (error instanceof Fault && error.kind === "threw");
    try {
      return verdictFor(
        error,
        diagnose && isWrongResult ? await this.run(diagnose) : undefined,
        assignment,
      );
    } catch (diagnosisError) {
      // A program that fails under diagnosis has just not been diagnosed.
      const isProgramsFault = [Fault, Failure, Blocked].some(
        (kind) => diagnosisError instanceof kind,
      );
      return verdictFor(isProgramsFault ? error : diagnosisError, undefined, assignment);
    }
  }

  private run<Result>(action: (context: Context) => Result): Promise<Result> {
    const { program, seed, observer } = this.subject;
    return program.run({ seed, ...observer }, (session) => action(this.contextFor(session)));
  }

  private contextFor(program: Session): Context {
    const { seed, code } = this.subject;
    return { program, seed, code, once: (observe) => this.once(observe, program) };
  }

  private once<Result>(observe: (context: Context) => Result, program: Session): Result {
    if (!this.observations.has(observe)) {
      try {
        const result = program.aside((session) => observe(this.contextFor(session)));
        this.observations.set(observe, () => result);
      } catch (error) {
        this.observations.set(observe, () => {
          throw error;
        });
      }
    }
    return this.observations.get(observe)?.() as Result;
  }
}

function errorFor({ cause, call }: Interruption): Error {
  if (cause === "crash") return new Error("the process that ran it ended");
  const message = `${call?.activity ?? "the program"} took too long, and was stopped at the time limit`;
  return new Fault("time", message, () => call?.places ?? []);
}

function blockedBy(crash: Crash, id: string): Finding {
  return {
    id,
    crash,
    verdict: {
      status: "blocked",
      message: `Fix task ${crash.task} first: ${describeFault(crash)}`,
    },
  };
}

/** An earlier crash explains a later one, unless the later one plainly comes from somewhere else. */
function mayExplain(earlier: Crash, later: Crash): boolean {
  if (earlier.kind === "missing")
    return later.kind === "threw" || later.message === earlier.message;
  const origin = ({ places }: Crash): string => JSON.stringify(places.slice(0, 1));
  if (earlier.kind === "threw" || later.kind === "threw") return origin(earlier) === origin(later);
  return (earlier.kind === "unloadable") === (later.kind === "unloadable");
}
