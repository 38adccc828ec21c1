// Reads a course's folder and checks all that course.yaml says. It writes nothing.
import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { isLab, type Adaptation, type Assignment, type CheckSummary } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { InputError } from "@bingo-kit/basics";
import type { GraderPool } from "@bingo-kit/grader/node";
import { readGradebook, type Export } from "../import/read-gradebook.ts";
import { UnclearColumn } from "../sheets/choose-column.ts";
import type { CourseRules } from "../store/store.ts";
import { checkedPolicy, policyKeysIn, type Policy } from "../typed-files/policy.ts";
import { maximumOf } from "../write/scaling.ts";
import { CourseFile, type Entry, type Keys } from "./course-file.ts";
import { rowsWithId } from "./people.ts";
import { adaptationOf } from "./points.ts";

export const COURSE_FILE = "course.yaml";

export interface Course {
  folder: string;
  name: string;
  units: Unit[];
}

/** One assignment, as this course sets it. */
export interface Unit {
  /** The folder that holds the assignment. */
  source: string;
  assignment: Assignment;
  /** As the assignment has them, before any is dropped. */
  checks: CheckSummary[];
  /** With the course's keys, where it has none of its own. */
  entry: Entry;
  policy: Policy;
  rules: CourseRules;
  /** Undefined until it is in downloads/. */
  download?: string;
  roster?: string;
  gradebookPath?: string;
  hasOwnGradebook: boolean;
  /** Undefined until the file is there. */
  gradebook?: Export;
  /** Read for the quiz's column. Undefined until the file is there. */
  quizGradebook?: Export;
}

/** `sourceOf` gives the folder of an assignment, by the id that course.yaml has for it. */
export async function readCourse(
  folder: string,
  sourceOf: (id: string) => string,
  grader: GraderPool,
): Promise<Course> {
  const file = new CourseFile(join(folder, COURSE_FILE));
  const units: Unit[] = [];
  for (const at of file.content.assignments.keys())
    units.push(await new UnitReader(folder, file, at).read(sourceOf, grader, units));
  refuseUnknownStudents(file, units);
  return { folder, name: file.content.name, units };
}

class UnitReader {
  private readonly own: Entry;
  private readonly entry: Entry;

  constructor(
    private readonly folder: string,
    private readonly file: CourseFile,
    private readonly at: number,
  ) {
    const { content } = file;
    this.own = content.assignments[at];
    const { gradebook, roster, showHidden } = content;
    const extraDays = { ...content.extraDays, ...this.own.extraDays };
    this.entry = {
      ...policyKeysIn(content),
      gradebook,
      roster,
      showHidden,
      ...this.own,
      extraDays,
    };
  }

  async read(
    sourceOf: (id: string) => string,
    grader: GraderPool,
    earlier: readonly Unit[],
  ): Promise<Unit> {
    const { entry } = this;
    const source = this.blaming("id", () => sourceOf(entry.id));
    const plain = await loadAssignment(source);
    if (earlier.some(({ assignment }) => assignment.id === plain.id))
      this.reject(["id"], `"${plain.id}" is in the course twice. Take one out`);
    const checks = await grader.confirmChecks(plain);
    const adaptation = adaptationOf(checks, entry, (keys, cause) => this.reject(keys, cause));
    const policy = this.policyFor(checks, adaptation);

    const download = this.downloadOf(plain.id);
    const gradebookPath = this.pathOf(entry.gradebook);
    const gradebook = this.gradebookAt(gradebookPath, download);
    const quizGradebook = this.quizGradebook(plain);
    this.refuseFilledColumn("column", gradebook, earlier);
    this.refuseFilledColumn("quizColumn", quizGradebook, [
      ...earlier,
      { assignment: plain, gradebook },
    ]);
    return {
      source,
      assignment: { ...plain, adaptation },
      checks,
      entry,
      policy,
      rules: {
        policy: policyKeysIn(entry),
        extraDays: this.extraDaysIn(gradebook),
        points: entry.points,
        drop: entry.drop,
      },
      download,
      roster: this.pathOf(entry.roster),
      gradebookPath,
      hasOwnGradebook: this.own.gradebook !== undefined,
      gradebook,
      quizGradebook,
    };
  }

  private refuseFilledColumn(
    key: string,
    wanted: Export | undefined,
    others: readonly Pick<Unit, "assignment" | "gradebook" | "quizGradebook">[],
  ): void {
    if (!wanted) return;
    const isSame = (other?: Export): boolean =>
      other?.sheet.path === wanted.sheet.path && other.column === wanted.column;
    const rival = others.find((unit) => isSame(unit.gradebook) || isSame(unit.quizGradebook));
    if (rival)
      this.reject([key], `${rival.assignment.id} fills this column too. Give each its own`);
  }

  private quizGradebook(assignment: Assignment): Export | undefined {
    const { gradebook, quizGradebook, quizColumn, quizMaximum } = this.entry;
    if ((quizColumn ?? quizGradebook) === undefined) return undefined;
    const key = quizColumn === undefined ? "quizGradebook" : "quizColumn";
    if (isLab(assignment))
      this.reject([key], "the lab has no quiz, as a hand-in holds three programs");
    if (gradebook === undefined) this.reject([key], `${key} needs a gradebook, so name one`);
    const path = this.pathOf(quizGradebook ?? gradebook) ?? "";
    if (!existsSync(path)) return undefined;
    const read = this.blaming(
      key,
      () => readGradebook(path, quizColumn, quizMaximum),
      "quizColumn",
    );
    if (maximumOf(read) === undefined)
      this.reject(
        [key],
        `${path} does not say how many points this column is out of. Give that as quizMaximum`,
      );
    return read;
  }

  private policyFor(checks: readonly CheckSummary[], adaptation: Adaptation | undefined): Policy {
    const kept = checks.map(({ id }) => id).filter((id) => adaptation?.checkPoints[id] !== 0);
    return checkedPolicy(policyKeysIn(this.entry), kept, (key, cause) => {
      const isShared = key === "void" && !this.own.void;
      const advice = `. Those are the checks of ${this.own.id}, so move void under the assignment that it is for`;
      return this.reject([key], isShared ? cause + advice : cause);
    });
  }

  private downloadOf(id: string): string | undefined {
    const found = [`${id}.zip`, id]
      .map((name) => join(this.folder, "downloads", name))
      .filter((path) => existsSync(path));
    if (found.length > 1) throw new InputError(`${found.join(" and ")} are both there. Keep one.`);
    return found.at(0);
  }

  /** A column need not be chosen before there is anything to put in it. */
  private gradebookAt(path: string | undefined, download: string | undefined): Export | undefined {
    const { column, maximum } = this.entry;
    if (path === undefined || !existsSync(path) || (column ?? download) === undefined)
      return undefined;
    const exported = this.blaming("column", () => readGradebook(path, column));
    return maximum ? this.blaming("maximum", () => readGradebook(path, column, maximum)) : exported;
  }

  private extraDaysIn(gradebook: Export | undefined): CourseRules["extraDays"] {
    const byRow: CourseRules["extraDays"] = {};
    for (const [id, days] of Object.entries(this.entry.extraDays ?? {})) {
      if (this.entry.gradebook === undefined)
        this.reject(["extraDays"], "extraDays goes by the gradebook's ids, so name a gradebook");
      const rows = gradebook ? rowsWithId(id, gradebook) : [];
      if (rows.length > 1)
        this.reject(
          ["extraDays", id],
          `"${id}" could be ${rows.map(({ name }) => name).join(" or ")}. Use another of their ids`,
        );
      for (const { row } of rows) byRow[row] = days;
    }
    return byRow;
  }

  private pathOf(typed: string | undefined): string | undefined {
    return typed === undefined || isAbsolute(typed) ? typed : join(this.folder, typed);
  }

  /** Tells what is wrong with another file at the line that names it. */
  private blaming<Result>(key: string, action: () => Result, columnKey = "column"): Result {
    try {
      return action();
    } catch (error) {
      if (error instanceof UnclearColumn)
        this.reject(
          [key],
          `${error.problem}. Write one of these:${error.listedAfter(`${columnKey}:`)}`,
        );
      if (error instanceof InputError) this.reject([key], error.message);
      throw error;
    }
  }

  /** A value is the assignment's own, or else the course's. */
  private reject(keys: Keys, cause: string): never {
    const inEntry = ["assignments", this.at, ...keys];
    const isCourses = keys.length > 0 && !this.file.has(inEntry) && this.file.has(keys);
    return this.file.reject(isCourses ? keys : inEntry, cause);
  }
}

/** Someone who joined late is in only the later worksheets, so one gradebook that has them is enough. */
function refuseUnknownStudents(file: CourseFile, units: readonly Unit[]): void {
  const { extraDays, assignments } = file.content;
  const places = [
    { keys: [], days: extraDays, units },
    ...assignments.map((entry, at) => ({
      keys: ["assignments", at],
      days: entry.extraDays,
      units: [units[at]],
    })),
  ];
  for (const place of places) {
    const gradebooks = place.units.flatMap(({ gradebook }) => gradebook ?? []);
    const unknown = Object.keys(place.days ?? {}).find((id) =>
      gradebooks.every((gradebook) => rowsWithId(id, gradebook).length === 0),
    );
    if (unknown !== undefined && gradebooks.length > 0)
      file.reject(
        [...place.keys, "extraDays", unknown],
        `no student in ${gradebooks[0].sheet.path} has the id "${unknown}". Use their student number, username or email address, as it stands there`,
      );
  }
}
