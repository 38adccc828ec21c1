import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Grader } from "@bingo-kit/grader";
import { InputError } from "@bingo-kit/text";
import { gradeAll, outcomeOf, type Progress } from "./grade/grade-all.ts";
import { Reports } from "./grade/reports.ts";
import { worksOf, type Work } from "./grade/works.ts";
import { maxTotalOf, type Move, type Outcome, type Results, type Student } from "./results.ts";
import type { Copy } from "./rules/copies.ts";
import { stamp } from "./rules/fixes.ts";
import { rubricPath } from "./rules/rubric.ts";
import { readRules, startRules, type Rules } from "./rules/rules.ts";
import { similarWork } from "./similar/similar-work.ts";
import { History, isSameStanding, type Standing } from "./store/history.ts";
import { refuseOthersFiles } from "./store/outputs.ts";
import { hashOfFiles, Store, type ImportedClass } from "./store/store.ts";
import { withPast, workBehind } from "./total/past.ts";
import { describeChanges, movesIn, readLastRun, underPresentIds } from "./total/regrade.ts";
import { aboutLateness, totalClass } from "./total/total-class.ts";
import { heldBack } from "./total/totals.ts";
import { cautionsAbout } from "./write/gradebook.ts";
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
  /** The students of the last run that wrote the outputs here. */
  readonly earlier: Standing[] | undefined;
  private readonly history: History;
  private readonly reports: Reports;
  private checkIds: Promise<string[]> | undefined;

  /** `stored` is the class that the folder holds, which a new download is about to replace. */
  constructor(
    readonly path: string,
    readonly imported: ImportedClass,
    private readonly grader: Grader,
    readonly stored = new Store(path).findClass(),
  ) {
    this.store = new Store(path);
    const lastRun = readLastRun(join(path, "results.json"));
    const held = stored?.assignment.id ?? lastRun?.assignment ?? imported.assignment.id;
    if (held !== imported.assignment.id)
      throw new InputError(
        `${path}: this folder holds the results and marks of "${held}". Give another --out.`,
      );
    this.earlier = lastRun && underPresentIds(lastRun.students, imported.handIns);
    const opening = this.earlier?.map(
      (standing) => [standing.id, { formatVersion: 1, at: lastRun?.at ?? "", standing }] as const,
    );
    this.history = new History(path, new Map(opening));
    this.reports = new Reports(imported, this.store, grader);
  }

  /** The class that grade-class has left in a folder. */
  static open(path: string, grader: Grader): ClassFolder {
    const imported = new Store(path).readClass();
    return new ClassFolder(path, imported, grader, imported);
  }

  /** Makes the people's files, grades on all processes at once, and then keeps the class here. */
  async takeIn(onProgress: Progress): Promise<Totalled> {
    startRules(this.path, this.imported, await this.listCheckIds());
    const totalled = await this.total(onProgress);
    this.store.writeClass(this.imported);
    this.reports.removeUnused();
    return totalled;
  }

  /** With `onProgress`, work that has no report yet is first graded on all processes at once. */
  async total(onProgress?: Progress): Promise<Totalled> {
    const { imported, reports } = this;
    const { assignment, platform, skipped, gradebook } = imported;
    const { rules, works } = await this.readWorks();
    if (onProgress) await gradeAll(works, reports, onProgress);
    const maxTotal = maxTotalOf(assignment);
    let students = await totalClass(works, rules, reports);
    const warnings = [...rules.warnings, ...aboutLateness(platform, students, rules)];

    const totals = students.map(({ total }) => total);
    for (const copy of rules.copies) {
      const others = await this.totalsWith(copy);
      warnings.push(
        `${copy.path} is not read. Move what is right in it to ${copy.of}, and delete it.`,
      );
      const why = `the total waits, as ${copy.path} could change it`;
      students = students.map((one, at) =>
        others?.[at] === totals[at] ? one : heldBack(one, why),
      );
    }
    students = students.map((one, at) => {
      const past = this.pastOf(one.id);
      const student = withPast(one, works[at], past);
      const cautions = gradebook
        ? cautionsAbout(gradebook, works[at], student, { maxTotal, past })
        : [];
      return { ...student, warnings: [...student.warnings, ...cautions] };
    });
    const results: Results = {
      formatVersion: 1,
      assignment: assignment.id,
      platform,
      maxTotal,
      students,
      skipped,
      warnings,
      ...similarWork(works, imported, this.store),
    };
    return { rules, works, results };
  }

  /** What some work would get, although it is not in the folder. */
  tryOut(work: Work, { policy }: Rules): Promise<Outcome> {
    return outcomeOf(work, this.reports, policy.void);
  }

  /** Only a folder that the kit has never used can hold somebody else's files under its names. */
  refuseOthersFiles(): void {
    const isUsed = this.stored ?? this.earlier ?? existsSync(rubricPath(this.path));
    if (!isUsed) refuseOthersFiles(this.path, outputNames(this.imported));
  }

  record({ results }: Totalled, marker?: string): void {
    this.history.record(results.students, marker);
  }

  movesOf(id: string): Move[] {
    return movesIn(this.history.of(id));
  }

  areOutputsCurrent({ results: { students } }: Totalled): boolean {
    return students.every((student, at) => isSameStanding(this.earlier?.at(at), student));
  }

  write(totalled: Totalled): ClassRun {
    const { works, results } = totalled;
    const known = results.students.flatMap(({ id }) => this.pastOf(id).slice(-1));
    const earlier = this.earlier ?? (known.length > 0 ? known : undefined);
    this.record(totalled);
    const moves = results.students.map(({ id }) => this.movesOf(id));
    const written = writeClass(this.imported, works, results, { store: this.store, moves });
    return { results, changes: earlier && describeChanges(earlier, results.students), written };
  }

  /** A new fix in fixes/ is stamped with its work here, so that it need never be worked out again. */
  private async readWorks(): Promise<Pick<Totalled, "rules" | "works">> {
    const rules = await readRules(this.path, this.imported, await this.listCheckIds());
    const works = worksOf(this.imported, rules);
    const unstamped = works.filter(
      ({ id }) => rules.fixes.has(id) && rules.fixes.get(id)?.work === undefined,
    );
    for (const { id, hash } of unstamped) {
      const fix = rules.fixes.get(id);
      if (!fix?.inFolder) continue;
      const [past, files] = [
        this.pastOf(id),
        this.stored?.handIns.find((one) => one.id === id)?.submission?.files,
      ];
      fix.work = workBehind(
        fix,
        rules.entries.get(id) ?? [],
        past,
        files && past.length === 0 ? hashOfFiles(files) : hash,
      );
      if (fix.work !== undefined) stamp(fix.inFolder.path, fix.files, fix.work);
    }
    return { rules, works: unstamped.length > 0 ? worksOf(this.imported, rules) : works };
  }

  /** The totals if a copy were the real file. Undefined if it cannot be read, and so could change any. */
  private async totalsWith(copy: Copy): Promise<Student["total"][] | undefined> {
    try {
      const rules = await readRules(this.path, this.imported, await this.listCheckIds(), copy);
      return (await totalClass(worksOf(this.imported, rules), rules, this.reports)).map(
        ({ total }) => total,
      );
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private pastOf(id: string): Standing[] {
    return this.history.of(id).map(({ standing }) => standing);
  }

  private listCheckIds(): Promise<string[]> {
    return (this.checkIds ??= this.grader
      .listChecks(this.imported.assignment)
      .then((checks) => checks.map(({ id }) => id)));
  }
}
