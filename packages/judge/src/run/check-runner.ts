import {
  demand,
  Fault,
  type Observer,
  type Program,
  type Remark,
  type Session,
} from "@bingo-kit/sandbox";
import { printable } from "@bingo-kit/text";
import type { Assignment } from "../assignment.ts";
import { quoteText } from "../case/prints.ts";
import type { Context } from "../checks.ts";
import type { Code } from "../code/analyse.ts";
import type { Finding, Interruption, Verdict } from "../protocol.ts";
import { blockedBy, blockedByCheck, causeOf, timeoutBefore, type Outcome } from "./blocking.ts";
import { Blocked, Failure } from "./failure.ts";
import { inScene, momentOf, type Moment } from "./scene.ts";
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
      const { kind, message, places, syntaxErrorIn } = error;
      const crash = { task: check.task, kind, message, places, syntaxErrorIn };
      const cause = causeOf(crash, check, earlier);
      const outcome = cause
        ? blockedBy(cause)
        : { verdict: await this.explain(check, error), crash };
      return interruption
        ? afterTimeout(outcome, check.hidden ? "" : interruption.output)
        : outcome;
    }
  }

  /** The case on which the check fails, if it does. */
  findFailure(check: SuiteCheck): Promise<Moment | undefined> {
    return this.run(check.run).then(() => undefined, momentOf);
  }

  private async explain({ diagnose, hidden }: SuiteCheck, error: unknown): Promise<Verdict> {
    const { assignment, code } = this.subject;
    const circumstances = {
      assignment,
      code,
      isHidden: hidden,
      remarks: [...this.remarks.values()],
    };
    const isWrongResult =
      error instanceof Failure || (error instanceof Fault && error.kind === "threw");
    try {
      const diagnosis = diagnose && isWrongResult ? await this.run(diagnose) : undefined;
      return verdictFor(error, { ...circumstances, diagnosis });
    } catch (diagnosisError) {
      // A program that fails under diagnosis has just not been diagnosed.
      const isProgramsFault = [Fault, Failure, Blocked].some(
        (kind) => diagnosisError instanceof kind,
      );
      return verdictFor(isProgramsFault ? error : diagnosisError, circumstances);
    }
  }

  private run<Result>(action: (context: Context) => Result): Promise<Result> {
    const { program, seed, observer, assignment } = this.subject;
    const withheld = Object.keys(assignment.instead ?? {});
    const onRemark = (remark: Remark): void =>
      void this.remarks.set(JSON.stringify(remark), remark);
    return program.run({ seed, ...observer, onRemark, withheld }, (session) =>
      this.inContext(session, action),
    );
  }

  private inContext<Result>(program: Session, action: (context: Context) => Result): Result {
    const { seed, code } = this.subject;
    return inScene(program, () =>
      action({ program, seed, code, once: (observe) => this.once(observe, program) }),
    );
  }

  private once<Result>(observe: (context: Context) => Result, program: Session): Result {
    demand("once", { observe: [observe, "a function"] });
    if (!this.observations.has(observe)) {
      try {
        const result = program.aside((session) => this.inContext(session, observe));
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

function afterTimeout({ verdict, crash }: Outcome, output: string): Outcome {
  const message = [verdict.message, quoteText(printable(output))].filter(Boolean).join("\n");
  return { crash, verdict: { ...verdict, message, backstop: true } };
}

function errorFor({ cause, call }: Interruption): Error {
  if (cause === "crash") return new Error("the process that ran it ended");
  const message = `${call?.activity ?? "the program"} took too long, and was stopped at the time limit`;
  return new Fault("time", message, () => call?.places ?? []);
}
