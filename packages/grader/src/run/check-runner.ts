import { Fault, type Program, type RunOptions, type Session } from "@bingo-kit/sandbox";
import type { Assignment } from "../assignment/assignment.ts";
import type { Context } from "../checks.ts";
import type { Code } from "../code/analyse.ts";
import { Blocked, Failure } from "./failure.ts";
import type { SuiteCheck } from "./suite.ts";
import { describeFault, verdictFor, type Verdict } from "./verdict.ts";

/** The wall-clock time that a check gets, by how often this submission has already run out of it. */
const BACKSTOP_MS = [3000, 1500, 500];
const PASSED: Verdict = { status: "passed" };

interface Crash {
  check: SuiteCheck;
  fault: Fault;
}

/** Runs checks on one submission, and remembers what later checks need to know. */
export class CheckRunner {
  private readonly verdicts: Verdict[] = [];
  /** By check id: its own crash, or the one that blocked it. */
  private readonly crashes = new Map<string, Crash>();
  private readonly timeouts: Crash[] = [];
  private readonly observations = new Map<unknown, () => unknown>();

  constructor(
    private readonly assignment: Assignment,
    private readonly checks: readonly SuiteCheck[],
    private readonly program: Program,
    private readonly code: Code,
    private readonly seed: number,
  ) {}

  /** A verdict for each check, in order. */
  async judgeAll(): Promise<Verdict[]> {
    while (this.verdicts.length < this.checks.length) {
      const timeout = this.timeoutBefore(this.current);
      const verdict = timeout
        ? this.blockedBy(timeout, this.current)
        : await this.runWhilePassing().catch((error: unknown) => this.judgeError(error));
      this.verdicts.push(verdict);
    }
    return this.verdicts;
  }

  /** The first check that has no verdict yet. */
  private get current(): SuiteCheck {
    return this.checks[this.verdicts.length];
  }

  /** Goes on to further checks while the clock allows. The outcome is that of the last one run. */
  private runWhilePassing(): Promise<Verdict> {
    return this.program.run(this.runOptions, (first, another) => {
      this.current.run(this.contextFor(first));
      while (this.nextMayRun) {
        const session = another();
        if (!session) break;
        this.verdicts.push(PASSED);
        this.current.run(this.contextFor(session));
      }
      return PASSED;
    });
  }

  private get nextMayRun(): boolean {
    const next = this.checks.at(this.verdicts.length + 1);
    return next !== undefined && !this.timeoutBefore(next);
  }

  private crashesBefore({ needs = [] }: SuiteCheck): Crash[] {
    return needs.flatMap((id) => this.crashes.get(id) ?? []);
  }

  /** The backstop is slow, so what is sure to meet it again is not run. */
  private timeoutBefore(check: SuiteCheck): Crash | undefined {
    return this.timeouts.find(
      (crash) => crash.check.task === check.task || this.crashesBefore(check).includes(crash),
    );
  }

  private async judgeError(error: unknown): Promise<Verdict> {
    const check = this.current;
    if (error instanceof Fault) {
      const crash = { check, fault: error };
      if (error.kind === "time") this.timeouts.push(crash);
      const cause = this.crashesBefore(check).find(({ fault }) => mayExplain(fault, error));
      if (cause) return this.blockedBy(cause, check);
      this.crashes.set(check.id, crash);
    }
    return this.explain(check, error);
  }

  private async explain({ diagnose }: SuiteCheck, error: unknown): Promise<Verdict> {
    const isWrongResult =
      error instanceof Failure || (error instanceof Fault && error.kind === "threw");
    try {
      const diagnosis =
        diagnose && isWrongResult
          ? await this.program.run(this.runOptions, (session) => diagnose(this.contextFor(session)))
          : undefined;
      return verdictFor(error, diagnosis, this.assignment);
    } catch (diagnosisError) {
      // A program that fails under diagnosis has just not been diagnosed.
      const isProgramsFault = [Fault, Failure, Blocked].some(
        (kind) => diagnosisError instanceof kind,
      );
      return verdictFor(isProgramsFault ? error : diagnosisError, undefined, this.assignment);
    }
  }

  private blockedBy(cause: Crash, check: SuiteCheck): Verdict {
    this.crashes.set(check.id, cause);
    return {
      status: "blocked",
      message: `Fix task ${cause.check.task} first: ${describeFault(cause.fault)}`,
    };
  }

  private get runOptions(): RunOptions {
    const backstopMs = BACKSTOP_MS[Math.min(this.timeouts.length, BACKSTOP_MS.length - 1)];
    return { seed: this.seed, backstopMs };
  }

  private contextFor(program: Session): Context {
    const { seed, code } = this;
    const once: Context["once"] = (observe) => this.once(observe, context);
    const context: Context = { program, seed, code, once };
    return context;
  }

  private once<Result>(observe: (context: Context) => Result, context: Context): Result {
    if (!this.observations.has(observe)) {
      context.program.restart();
      try {
        const result = observe(context);
        this.observations.set(observe, () => result);
      } catch (error) {
        this.observations.set(observe, () => {
          throw error;
        });
      }
    }
    const result = this.observations.get(observe)?.() as Result;
    context.program.restart();
    return result;
  }
}

/** An earlier crash explains a later one, unless the later one plainly comes from somewhere else. */
function mayExplain(earlier: Fault, later: Fault): boolean {
  if (earlier.kind === "missing")
    return later.kind === "threw" || later.message === earlier.message;
  const origin = ({ places }: Fault): string => JSON.stringify(places.slice(0, 1));
  if (earlier.kind === "threw" || later.kind === "threw") return origin(earlier) === origin(later);
  return (earlier.kind === "unloadable") === (later.kind === "unloadable");
}
