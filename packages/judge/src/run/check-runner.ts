import { Fault, type Observer, type Program, type Remark, type Session } from "@bingo-kit/sandbox";
import type { Assignment } from "../assignment.ts";
import type { Context } from "../checks.ts";
import type { Code } from "../code/analyse.ts";
import type { Finding, Interruption, Verdict } from "../protocol.ts";
import { blockedBy, blockedByCheck, causeOf, timeoutBefore, type Outcome } from "./blocking.ts";
import { Blocked, Failure } from "./failure.ts";
import type { SuiteCheck } from "./suite.ts";
import { verdictFor } from "./verdict.ts";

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

  /** By their JSON, as a loop can make the same remark thousands of times. */
  private readonly remarks = new Map<string, Remark>();

  constructor(private readonly subject: Subject) {}

  /** With an `interruption`, the check has been run already, and its worker did not come back. */
  async judge(
    check: SuiteCheck,
    earlier: readonly Finding[],
    interruption?: Interruption,
  ): Promise<Finding> {
    this.remarks.clear();
    const { id, task, hidden } = check;
    const outcome = await this.outcomeOf(check, earlier, interruption);
    return { id, task, hidden, ...outcome, remarks: [...this.remarks.values()] };
  }

  private async outcomeOf(
    check: SuiteCheck,
    earlier: readonly Finding[],
    interruption?: Interruption,
  ): Promise<Outcome> {
    const timeout = timeoutBefore(check, earlier);
    if (timeout) return blockedBy(timeout);
    try {
      if (interruption) throw errorFor(interruption);
      await this.run(check.run);
      return { verdict: { status: "passed" } };
    } catch (error) {
      if (error instanceof Blocked) return blockedByCheck(error, earlier);
      if (!(error instanceof Fault)) return { verdict: await this.explain(check, error) };
      const crash = {
        task: check.task,
        kind: error.kind,
        message: error.message,
        places: error.places,
      };
      const cause = causeOf(crash, check, earlier);
      if (!cause) return { verdict: await this.explain(check, error), crash };
      const blocked = blockedBy(cause);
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
    const onRemark = (remark: Remark): void =>
      void this.remarks.set(JSON.stringify(remark), remark);
    return program.run({ seed, ...observer, onRemark }, (session) =>
      action(this.contextFor(session)),
    );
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
