import {
  isDecidedByClock,
  type Assignment,
  type Report,
  type Submission,
} from "@bingo-kit/assignment";
import { gradingCodeHash, type GraderPool } from "@bingo-kit/grader/node";
import { hashOf, type ImportedClass, type Store } from "../store/store.ts";

const SEED = 1;

/** Grades a submission only if the store has no report for the same files, checks and grader. */
export class Reports {
  readonly assignment: Assignment;
  private readonly grading: string;
  /** Identical hand-ins share one grading, even while it is under way. */
  private readonly asked = new Map<string, Promise<Report>>();
  /** The keys whose stored reports are passed over. */
  private readonly doubted = new Set<string>();

  constructor(
    { assignment, importedAt }: ImportedClass,
    private readonly store: Store,
    readonly grader: GraderPool,
  ) {
    this.assignment = assignment;
    this.grading = hashOf(JSON.stringify([assignment, SEED, gradingCodeHash(), importedAt]));
  }

  for(submission: Submission, isLastTry = true): Promise<Report> {
    const key = this.keyOf(submission);
    const report = this.asked.get(key) ?? this.find(key, submission, isLastTry);
    this.asked.set(key, report);
    return report;
  }

  /** A time-out, or a process that died, may have been a neighbour's doing. Then `for` tries again. */
  async tryFirst(submission: Submission): Promise<void> {
    // An error that comes again is reported then.
    const isSure = await this.for(submission, false).then(isRepeatable, () => false);
    if (!isSure) this.asked.delete(this.keyOf(submission));
  }

  /** Has these graded again if the time limit decided their stored reports. */
  forgetUnsure(submissions: readonly Submission[]): void {
    for (const submission of submissions) this.doubted.add(this.keyOf(submission));
  }

  removeUnused(): void {
    this.store.keepOnlyReports(new Set(this.asked.keys()));
  }

  private keyOf(submission: Submission): string {
    return hashOf(JSON.stringify([this.grading, submission]));
  }

  private async find(key: string, submission: Submission, isLastTry: boolean): Promise<Report> {
    const stored = this.store.readReport(key);
    if (stored && (isRepeatable(stored) || !this.doubted.has(key))) return stored;
    const report = await this.grader.grade(this.assignment, submission, SEED);
    if (isRepeatable(report) || (isLastTry && !isBroken(report)))
      this.store.writeReport(key, report);
    return report;
  }
}

function isBroken({ checks }: Report): boolean {
  return checks.some(({ status }) => status === "error");
}

function isRepeatable(report: Report): boolean {
  return !isDecidedByClock(report) && !isBroken(report);
}
