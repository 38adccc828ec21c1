// A class's way from a download to its outputs: import, grade, total, write.
import { join, relative } from "node:path";
import type { Grader } from "@bingo-kit/grader";
import type { Assignment } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import { gradeAll, type Progress } from "./grade/grade-all.ts";
import { Reports } from "./grade/reports.ts";
import { worksOf } from "./grade/works.ts";
import { importClass, type ImportOptions } from "./import/import-class.ts";
import type { Results } from "./results.ts";
import { readRules } from "./rules/rules.ts";
import { Outputs } from "./store/outputs.ts";
import { Store, type ImportedClass } from "./store/store.ts";
import { describeChanges, readEarlierRun, type Earlier } from "./total/regrade.ts";
import { totalClass } from "./total/total-class.ts";
import { outputNames, writeClass } from "./write/write-class.ts";

export interface ClassOptions extends ImportOptions {
  /** Goes on although most students of the folder's last run are not in this download. */
  replaceClass?: boolean;
}

export interface ClassRun {
  results: Results;
  /** Whose grade moved. Undefined on a first run. */
  changes?: string[];
  /** Each output, with a word on it. */
  written: string[];
}

/** Every input is read before grading starts, so a bad one costs no time and changes no output. */
export async function gradeClass(
  assignment: Assignment,
  path: string,
  options: ClassOptions,
  grader: Grader,
  onProgress: Progress,
): Promise<ClassRun> {
  checkOptions(options);
  const { out: folder } = options;
  const earlier = readEarlierRun(join(folder, "results.json"), assignment.id);
  const imported = await importClass(assignment, path, options);
  if (earlier && !options.replaceClass) refuseAnotherClass(path, folder, imported, earlier);
  const store = new Store(folder);
  const outputs = new Outputs(store, earlier);
  outputs.refuseOthersFiles(outputNames(imported));
  const checkIds = (await grader.listChecks(assignment)).map(({ id }) => id);
  const rules = await readRules(folder, imported, checkIds);

  const works = worksOf(imported.handIns, rules);
  const reports = new Reports(assignment, store, grader);
  await gradeAll(works, reports, onProgress);
  const results = await totalClass(imported, works, { rules, reports, earlier });
  store.writeClass(imported);
  const written = writeClass(imported, works, results, { folder, outputs });
  reports.removeUnused();
  return { results, changes: earlier && describeChanges(earlier, results.students), written };
}

function checkOptions({ out, gradebook, column }: ClassOptions): void {
  if (gradebook === undefined) {
    if (column !== undefined) throw new InputError("--column needs --gradebook");
  } else if (/^(gradebook|grades|upload)\.csv$/i.test(relative(out, gradebook))) {
    throw new InputError(
      `${gradebook}: an output would replace it. Keep your export outside ${out}.`,
    );
  }
}

function refuseAnotherClass(
  path: string,
  folder: string,
  { handIns }: ImportedClass,
  earlier: Earlier[],
): void {
  const withWork = handIns.filter(({ submission, problem }) => submission ?? problem);
  const ids = new Set(withWork.map(({ id }) => id));
  const groups = new Set(earlier.filter(({ id }) => ids.has(id)).map(({ group }) => group));
  const before = earlier.filter(({ status }) => status !== "missing");
  const shared = before.filter(({ id, group }) => ids.has(id) || (group && groups.has(group)));
  if (shared.length >= before.length / 2) return;
  throw new InputError(
    `${path}: it has work from only ${shared.length} of the ${before.length} students who had some in ${folder}. For another class, give another --out. For late work, download everyone's again. To go on with these students alone, add --replace-class.`,
  );
}
