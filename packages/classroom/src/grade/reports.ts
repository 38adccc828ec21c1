import { gradingCodeHash, type Grader } from "@bingo-kit/grader";
import { isDecidedByClock, type Assignment, type Report, type Submission } from "@bingo-kit/judge";
import { hashOf, type Store } from "../store/store.ts";

const SEED = 1;

/** Grades a submission only if the store has no report for the same files, checks and grader. */
export class Reports {
  private readonly grading: string;
  /** Identical hand-ins share one grading, even while it is under way. */
  private readonly asked = new Map<string, Promise<Report>>();

  constructor(
    private readonly assignment: Assignment,
    private readonly store: Store,
    readonly grader: Grader,
  ) {
    this.grading = hashOf(JSON.stringify([assignment, SEED, gradingCodeHash()]));
  }

  for(submission: Submission): Promise<Report> {
    const key = this.keyOf(submission);
    const report = this.asked.get(key) ?? this.find(key, submission);
    this.asked.set(key, report);
    return report;
  }

  /** Makes the next `for` grade these again, unless they were stored. */
  forget(submissions: readonly Submission[]): void {
    for (const submission of submissions) this.asked.delete(this.keyOf(submission));
  }

  removeUnused(): void {
    this.store.keepOnlyReports(new Set(this.asked.keys()));
  }

  private keyOf(submission: Submission): string {
    return hashOf(JSON.stringify([this.grading, submission]));
  }

  private async find(key: string, submission: Submission): Promise<Report> {
    const stored = this.store.readReport(key);
    if (stored) return stored;
    const report = await this.grader.grade(this.assignment, submission, SEED);
    if (isRepeatable(report)) this.store.writeReport(key, report);
    return report;
  }
}

export function isRepeatable(report: Report): boolean {
  return !isDecidedByClock(report) && report.checks.every(({ status }) => status !== "error");
}
