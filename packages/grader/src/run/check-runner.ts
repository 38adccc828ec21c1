import { TYPE_CHECK_ID, type Assignment } from "@bingo-kit/assignment";
import { describeFault, shortOutput, type CaseRecord } from "@bingo-kit/coach";
import {
  demand,
  Fault,
  type Program,
  type Remark,
  type RunOptions,
  type Session,
} from "@bingo-kit/sandbox";
import type { Context, StandIn } from "../checks.ts";
import { codeIn, type Code } from "../code/analyse.ts";
import type { Crash, Finding, Interruption, Verdict } from "../protocol.ts";
import { causeOf, crashOf, timeoutBefore } from "./blocking.ts";
import { syntaxVerdict, typeVerdict } from "./code-verdicts.ts";
import { Blocked, Failure, passes } from "./failure.ts";
import { keepingCase, caseOf } from "./current-case.ts";
import type { SuiteCheck } from "./suite.ts";
import { blocked, isProgramsFault, verdictFor, verdictOf } from "./verdict.ts";

/** What every check of one submission is run on. */
interface Subject {
  assignment: Assignment;
  program: Program;
  code: Code;
  options: RunOptions;
}

type Outcome = Pick<Finding, "verdict" | "crash">;

/** Runs checks on one submission, one at a time. */
export class CheckRunner {
  /** By folder, and then by the function that observes. */
  private readonly observations = new Map<string, Map<unknown, () => unknown>>();

  /** By their JSON, as a loop can make the same remark thousands of times. */
  private readonly remarks = new Map<string, Remark>();

  private hasCrashed = false;

  /** By the names of their stand-ins. */
  private readonly helpedRunners = new Map<string, CheckRunner>();

  constructor(
    private readonly subject: Subject,
    private readonly standIns: readonly StandIn[] = [],
  ) {}

  /** A runner that puts these in place. It has observations of its own. */
  helpedBy(standIns: readonly StandIn[]): CheckRunner {
    const key = JSON.stringify(standIns.map(({ name }) => name));
    const runner = this.helpedRunners.get(key) ?? new CheckRunner(this.subject, standIns);
    this.helpedRunners.set(key, runner);
    return runner;
  }

  /** With an `interruption`, the check has been run already, and its worker did not come back. */
  async judge(
    check: SuiteCheck,
    earlier: readonly Finding[],
    interruption?: Interruption,
  ): Promise<Finding> {
    this.remarks.clear();
    this.hasCrashed = earlier.some(({ crash }) => crash);
    const { id, task, title, hidden, readsCodeOnly } = check;
    const { verdict, crash } = await this.outcomeOf(check, earlier, interruption);
    const isByClock =
      interruption?.cause === "time" ||
      (readsCodeOnly && this.subject.code.metBackstop && verdict.status !== "passed");
    return {
      id,
      task,
      title,
      hidden,
      crash,
      verdict: { ...verdict, backstop: isByClock || undefined },
      remarks: [...this.remarks.values()],
    };
  }

  private async outcomeOf(
    check: SuiteCheck,
    earlier: readonly Finding[],
    interruption?: Interruption,
  ): Promise<Outcome> {
    const { assignment, code } = this.subject;
    const onTypes = check.id === TYPE_CHECK_ID && typeVerdict(earlier, code, assignment);
    if (onTypes) return { verdict: onTypes };
    const timeout = timeoutBefore(check, earlier);
    if (timeout) return blockedBy(timeout, check);
    try {
      if (interruption) throw errorFor(interruption);
      await this.run(check.run);
      const counts =
        !check.readsCodeOnly || earlier.some(({ verdict }) => verdict.status === "passed");
      return {
        verdict: counts
          ? { status: "passed" }
          : blocked("This counts once a check that runs the code has passed."),
      };
    } catch (error) {
      if (error instanceof Blocked) {
        const cause = earlier.find(({ id }) => id === error.checkId);
        return { verdict: blocked((cause ? fixFirst(cause, check) : "") + error.message) };
      }
      if (!isProgramsFault(error)) return { verdict: await this.explain(check, error) };
      const crash = crashOf(error, check);
      if (crash.syntaxErrorIn) {
        // If TypeScript accepts the code, then it is QuickJS that falls short.
        if (code.typeErrors.length === 0)
          this.remark({ kind: "lacking", name: `some syntax in ${crash.syntaxErrorIn}` });
        return { crash, verdict: syntaxVerdict(crash, earlier, code) };
      }
      const cause = causeOf(crash, check, earlier);
      if (cause) return blockedBy(cause, check);
      if (!interruption) return { crash, verdict: await this.explain(check, error) };
      const output = check.hidden ? undefined : shortOutput(interruption.output);
      const failure = { outcome: describeFault(crash), output, places: [...crash.places] };
      return { crash, verdict: verdictOf("failed", failure) };
    }
  }

  /** The case on which the check fails, if it does. */
  findFailure(check: SuiteCheck): Promise<CaseRecord | undefined> {
    return this.run(check.run).then(() => undefined, caseOf);
  }

  private async explain({ diagnose, hidden }: SuiteCheck, error: unknown): Promise<Verdict> {
    const { assignment, code } = this.subject;
    const circumstances = { assignment, code, isHidden: hidden };
    const isWrongResult =
      error instanceof Failure || (error instanceof Fault && error.kind === "threw");
    try {
      const diagnosis = diagnose && isWrongResult ? await this.run(diagnose) : undefined;
      return verdictFor(error, { ...circumstances, diagnosis });
    } catch (diagnosisError) {
      // A program that fails under diagnosis has just not been diagnosed.
      const isUndiagnosed = [Fault, Failure, Blocked].some(
        (kind) => diagnosisError instanceof kind,
      );
      return verdictFor(isUndiagnosed ? error : diagnosisError, circumstances);
    }
  }

  private run<Result>(action: (context: Context) => Result): Promise<Result> {
    const { program, options } = this.subject;
    const onRemark = (remark: Remark): void => this.remark(remark);
    return program.run({ ...options, onRemark }, (session) =>
      this.remembered("", action, () => this.inContext(session, action)),
    );
  }

  private remark(remark: Remark): void {
    this.remarks.set(JSON.stringify(remark), remark);
  }

  private inContext<Result>(program: Session, action: (context: Context) => Result): Result {
    const { seed } = this.subject.options;
    const code = codeIn(program.folder, this.subject.code);
    const once: Context["once"] = (observe) => this.once(observe, program, program.folder);
    const probe: Context["probe"] = (observe) =>
      passes(() => once(observe)) ? once(observe) : undefined;
    const within: Context["within"] = (folder, observe) =>
      this.once(observe, program, `${folder}/`);
    const { hasCrashed, standIns } = this;
    const context = { program, seed, code, hasCrashed, standIns, once, probe, within };
    program.onFirstLoad = () => {
      for (const standIn of standIns) standIn.putInPlace?.(context);
    };
    return keepingCase(program, () => action(context));
  }

  private once<Result>(
    observe: (context: Context) => Result,
    program: Session,
    folder: string,
  ): Result {
    demand("once", { observe: [observe, "a function"] });
    return this.remembered(folder, observe, () =>
      program.aside((session) => {
        session.folder = folder;
        return this.inContext(session, observe);
      }),
    );
  }

  /** A check is an observation too, so a later one can ask how it went at no cost. */
  private remembered<Result>(folder: string, observe: unknown, run: () => Result): Result {
    const known = this.observations.get(folder) ?? new Map<unknown, () => unknown>();
    this.observations.set(folder, known);
    if (!known.has(observe)) {
      try {
        const result = run();
        known.set(observe, () => result);
      } catch (error) {
        known.set(observe, () => {
          throw error;
        });
      }
    }
    return known.get(observe)?.() as Result;
  }
}

function blockedBy(crash: Crash, check: SuiteCheck): Outcome {
  return { crash, verdict: blocked(fixFirst(crash, check) + describeFault(crash), crash.places) };
}

function fixFirst(cause: Pick<Crash, "task" | "title">, { task }: SuiteCheck): string {
  return `Fix ${cause.task === task ? `"${cause.title}"` : `task ${cause.task}`} first: `;
}

function errorFor({ cause, call }: Interruption): Error {
  if (cause === "crash") return new Error("the process that ran it ended");
  const message = `${call?.activity ?? "the program"} took too long, and was stopped at the time limit`;
  return new Fault("time", message, () => call?.places ?? []);
}
