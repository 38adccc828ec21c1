import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@bingo-kit/basics";
import type { GraderPool } from "@bingo-kit/grader/node";
import { gradeAll, type Progress } from "./grade/grade-all.ts";
import { outcomeOf } from "./grade/outcome.ts";
import { Reports } from "./grade/reports.ts";
import { worksOf, type Work } from "./grade/works.ts";
import {
  History,
  snapshotOf,
  type RecordedResult,
  type Signer,
  type Snapshot,
} from "./history/history.ts";
import { inputsOf } from "./history/inputs.ts";
import { hashOfStudents, readLastRun, underPresentIds } from "./history/last-run.ts";
import { describeChanges, movesIn } from "./history/moves.ts";
import { platformNamed } from "./platforms/index.ts";
import type { Move, Results, Student, Totals } from "./results.ts";
import { similarWork } from "./similar/similar-work.ts";
import { refuseOthersFiles } from "./store/outputs.ts";
import { hashOfFiles, Store, type ImportedClass } from "./store/store.ts";
import { upgradeDeductions } from "./upgrade/deductions.ts";
import { upgradeFolder } from "./upgrade/folder.ts";
import { workBehind } from "./total/past.ts";
import { totalClass } from "./total/total-class.ts";
import { totalOf } from "./total/totals.ts";
import { stampNewFixes } from "./typed-files/fixes.ts";
import { rubricPath } from "./typed-files/rubric.ts";
import { readTypedFiles, startTypedFiles, type TypedFiles } from "./typed-files/typed-files.ts";
import { outputNames, writeClass } from "./write/write-class.ts";

export interface ClassRun {
  imported: ImportedClass;
  results: Results;
  /** Whose grade moved. Undefined on a first run. */
  changes?: string[];
  /** Each output, with a word on it. */
  written: string[];
}

/** `works` are in the order of the students. */
export interface Totalled extends Totals {
  typedFiles: TypedFiles;
  works: Work[];
}

/** An imported class and its folder. Each step reads afresh what people have typed there. */
export class ClassFolder {
  readonly store: Store;
  /** The students of the last run that wrote the outputs here. */
  readonly earlier: RecordedResult[] | undefined;
  private readonly hashInOutputs: string | undefined;
  private readonly history: History;
  private readonly reports: Reports;
  private checkIds: Promise<string[]> | undefined;

  /** `stored` is the class that the folder holds, which a new download is about to replace. */
  constructor(
    readonly path: string,
    readonly imported: ImportedClass,
    private readonly grader: GraderPool,
    readonly stored = new Store(path).findClass(),
  ) {
    this.store = new Store(path);
    const lastRun = readLastRun(join(path, "results.json"), imported.handIns);
    const held = stored?.assignment.id ?? lastRun?.assignment ?? imported.assignment.id;
    if (held !== imported.assignment.id)
      throw new InputError(
        `${path}: this folder holds the results and marks of "${held}". Give another --out.`,
      );
    upgradeFolder(this.store);
    this.earlier = lastRun && underPresentIds(lastRun.students, imported.handIns);
    this.hashInOutputs = lastRun?.hash;
    const opening = this.earlier?.map(
      (standing) => [standing.id, { formatVersion: 1, at: lastRun?.at ?? "", standing }] as const,
    );
    this.history = new History(path, imported.handIns, new Map(opening));
    this.reports = new Reports(imported, this.store, grader);
  }

  /** The class that grade-class has left in a folder. */
  static open(path: string, grader: GraderPool): ClassFolder {
    const imported = new Store(path).readClass();
    return new ClassFolder(path, imported, grader, imported);
  }

  /** Makes the people's files, grades on all processes at once, and then keeps the class here. */
  async takeIn(onProgress: Progress): Promise<Totalled> {
    startTypedFiles(this.path, this.imported, await this.listCheckIds());
    const totalled = await this.total(onProgress);
    // First, as the class that is stored now may be what tells which work a fix is for.
    stampNewFixes(totalled.typedFiles.fixes.values());
    this.store.writeClass(this.imported);
    this.reports.removeUnused();
    return totalled;
  }

  /** With `onProgress`, work that has no report yet is first graded on all processes at once. */
  async total(onProgress?: Progress): Promise<Totalled> {
    const { typedFiles, works } = await this.readWorks();
    if (onProgress) await gradeAll(works, this.reports, onProgress);
    const totals = await totalClass(this.imported, works, typedFiles, this.reports, this.history);
    return { ...totals, typedFiles, works };
  }

  /** What some work would get, although it is not in the folder. */
  async tryOut(work: Work, typedFiles: TypedFiles): Promise<Student> {
    const outcome = await outcomeOf(work, this.reports, typedFiles.policy.void);
    return totalOf(work, outcome, typedFiles, platformNamed(this.imported.platform));
  }

  /** Only a folder that the kit has never used can hold somebody else's files under its names. */
  refuseOthersFiles(): void {
    const isUsed = this.stored ?? this.earlier ?? existsSync(rubricPath(this.path));
    if (!isUsed) refuseOthersFiles(this.path, outputNames(this.imported));
  }

  /** Adds to the history what has changed for these students at a desk, where no output is written. */
  record(totalled: Totalled, ids: readonly string[], sign?: Signer): void {
    stampNewFixes(totalled.typedFiles.fixes.values());
    for (const [at, { id }] of totalled.students.entries())
      if (ids.includes(id))
        this.history.record(this.snapshotAt(totalled, at), { isUnwritten: true, sign });
  }

  movesOf(id: string): Move[] {
    return movesIn(this.history.of(id));
  }

  areOutputsCurrent({ students }: Totalled): boolean {
    return hashOfStudents(students) === this.hashInOutputs;
  }

  write(totalled: Totalled): ClassRun {
    const { typedFiles, works, maxTotal, students, concerns } = totalled;
    const { imported, store, history } = this;
    const known = students.flatMap(({ id }) => history.of(id).slice(-1));
    const earlier =
      this.earlier?.map((standing) => history.recordOf(standing) ?? { standing }) ??
      (known.length > 0 ? known : undefined);
    stampNewFixes(typedFiles.fixes.values());
    const snapshots = students.map((_, at) => this.snapshotAt(totalled, at));
    for (const snapshot of snapshots) history.record(snapshot);
    const results: Results = {
      assignment: imported.assignment.id,
      platform: imported.platform,
      maxTotal,
      students,
      skipped: imported.skipped,
      concerns,
      ...similarWork(works, imported, store),
    };
    const moves = students.map(({ id }) => this.movesOf(id));
    const written = writeClass(imported, works, results, { store, moves });
    return {
      imported,
      results,
      changes: earlier && describeChanges(earlier, snapshots),
      written,
    };
  }

  private snapshotAt({ typedFiles, works, students }: Totalled, at: number): Snapshot {
    return snapshotOf(students[at], inputsOf(this.imported, typedFiles, works[at], students[at]));
  }

  private async readWorks(): Promise<Pick<Totalled, "typedFiles" | "works">> {
    const typedFiles = await readTypedFiles(this.path, this.imported, await this.listCheckIds());
    this.findWorkBehindFixes(typedFiles);
    upgradeDeductions(typedFiles, (id) => this.pastOf(id));
    return { typedFiles, works: worksOf(this.imported, typedFiles) };
  }

  private findWorkBehindFixes(typedFiles: TypedFiles): void {
    const unstamped = [...typedFiles.fixes].filter(([, fix]) => fix.work === undefined);
    const works = unstamped.length > 0 ? worksOf(this.imported, typedFiles) : [];
    for (const [id, fix] of unstamped) {
      // With no history, the class that is stored shows what work a person could have seen.
      const storedFiles = this.stored?.handIns.find((one) => one.id === id)?.submission?.files;
      const present = works.find((work) => work.id === id)?.hash ?? "";
      fix.work = workBehind(fix, this.pastOf(id), storedFiles ? hashOfFiles(storedFiles) : present);
    }
  }

  private pastOf(id: string): RecordedResult[] {
    return this.history.of(id).map(({ standing }) => standing);
  }

  private listCheckIds(): Promise<string[]> {
    return (this.checkIds ??= this.grader
      .listChecks(this.imported.assignment)
      .then((checks) => checks.map(({ id }) => id)));
  }
}
