import { join } from "node:path";
import type { Grader } from "@bingo-kit/grader";
import { gradeAll, outcomeOf, type Progress } from "./grade/grade-all.ts";
import { Reports } from "./grade/reports.ts";
import { worksOf, type Work } from "./grade/works.ts";
import type { Outcome, Results } from "./results.ts";
import { readRules, type Rules } from "./rules/rules.ts";
import { similarWork } from "./similar/similar-work.ts";
import { Outputs } from "./store/outputs.ts";
import { Store, type ImportedClass } from "./store/store.ts";
import { describeChanges, readEarlierRun, underPresentIds, type Earlier } from "./total/regrade.ts";
import { totalClass } from "./total/total-class.ts";
import { outputNames, writeClass } from "./write/write-class.ts";

export interface ClassRun {
  results: Results;
  /** Whose grade moved. Undefined on a first run. */
  changes?: string[];
  /** Each output, with a word on it. */
  written: string[];
}

/** `works` are in the order of the results' students. */
export interface Totalled {
  rules: Rules;
  works: Work[];
  results: Results;
}

/** An imported class and its folder. Each step reads afresh what people have typed there. */
export class ClassFolder {
  readonly store: Store;
  /** The students of the last run that wrote the outputs. */
  readonly earlier: Earlier[] | undefined;
  private readonly reports: Reports;
  private checkIds: string[] | undefined;

  constructor(
    readonly path: string,
    readonly imported: ImportedClass,
    private readonly grader: Grader,
  ) {
    this.store = new Store(path);
    const earlier = readEarlierRun(join(path, "results.json"), imported.assignment.id);
    this.earlier = earlier && underPresentIds(earlier, imported.handIns);
    this.reports = new Reports(imported.assignment, this.store, grader);
  }

  /** The class that grade-class has left in a folder. */
  static open(path: string, grader: Grader): ClassFolder {
    return new ClassFolder(path, new Store(path).readClass(), grader);
  }

  /** With `onProgress`, work that has no report yet is first graded on all processes at once. */
  async total(onProgress?: Progress): Promise<Totalled> {
    const { imported, reports, earlier } = this;
    this.checkIds ??= (await this.grader.listChecks(imported.assignment)).map(({ id }) => id);
    const rules = await readRules(this.path, imported, this.checkIds);
    const works = worksOf(imported.handIns, rules);
    if (onProgress) await gradeAll(works, reports, onProgress);
    const similar = similarWork(works, imported.assignment.starter, this.store);
    const results = await totalClass(imported, works, { rules, reports, earlier });
    return { rules, works, results: { ...results, similar } };
  }

  /** What some work would get, although it is not in the folder. */
  tryOut(work: Work, { policy }: Rules): Promise<Outcome> {
    return outcomeOf(work, this.reports, policy.void);
  }

  refuseOthersFiles(): void {
    new Outputs(this.store, this.earlier).refuseOthersFiles(outputNames(this.imported));
  }

  write({ works, results }: Totalled): ClassRun {
    const { path: folder, imported, earlier } = this;
    const outputs = new Outputs(this.store, earlier);
    const written = writeClass(imported, works, results, { folder, outputs });
    this.reports.removeUnused();
    return { results, changes: earlier && describeChanges(earlier, results.students), written };
  }
}
