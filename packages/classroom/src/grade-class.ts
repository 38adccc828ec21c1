// A class's way from a download to its outputs: import, grade, total, write.
import { relative } from "node:path";
import type { Assignment } from "@bingo-kit/assignment";
import { InputError, plural } from "@bingo-kit/basics";
import type { GraderPool } from "@bingo-kit/grader/node";
import { ClassFolder, type ClassRun } from "./class-folder.ts";
import type { Progress } from "./grade/grade-all.ts";
import { importClass, type ImportOptions } from "./import/import-class.ts";
import { labelOf } from "./results.ts";
import type { HandIn } from "./store/store.ts";

export interface ClassOptions extends ImportOptions {
  /** Goes on although work of the folder's last run is not in this download. */
  replaceClass?: boolean;
}

/** Every input is read before grading starts, so a bad one costs no time and changes no output. */
export async function gradeClass(
  assignment: Assignment,
  path: string,
  options: ClassOptions,
  grader: GraderPool,
  onProgress: Progress,
): Promise<ClassRun> {
  checkOptions(options);
  const folder = new ClassFolder(options.out, await importClass(assignment, path, options), grader);
  if (folder.stored?.course && !options.course)
    throw new InputError(
      `${options.out}: this folder belongs to a course, whose rules would be lost. Use course run, or give another --out.`,
    );
  refuseOtherLab(folder);
  if (!options.replaceClass) {
    refuseAnotherClass(path, folder);
    refusePartOfClass(path, folder);
  }
  folder.refuseOthersFiles();
  return folder.write(await folder.takeIn(onProgress));
}

function checkOptions({ out, gradebook, column, maximum, overwrite }: ClassOptions): void {
  if (gradebook === undefined) {
    for (const [flag, value] of Object.entries({ column, maximum, overwrite }))
      if (value !== undefined) throw new InputError(`--${flag} needs --gradebook`);
  } else if (/^(gradebook|grades|upload|comments)\.csv$/i.test(relative(out, gradebook))) {
    throw new InputError(
      `${gradebook}: the kit uses that name for a file of its own. Keep your export outside ${out}.`,
    );
  }
}

/** The lab of release 0.2.0 had the same id and other tasks, so its grades and marks cannot carry over. */
function refuseOtherLab({ path, imported, stored }: ClassFolder): void {
  if (stored && imported.assignment.programs && !stored.assignment.programs)
    throw new InputError(
      `${path}: this class did an earlier lab, which had other tasks. Use mark to finish it and write its outputs. For the present lab, give another --out.`,
    );
}

function refuseAnotherClass(
  path: string,
  { path: folder, imported: { handIns }, earlier = [], stored }: ClassFolder,
): void {
  const withWork = (some: readonly HandIn[]): HandIn[] =>
    some.filter(({ submission, problem, enrolled }) => submission ?? problem ?? enrolled?.hasWork);
  const ids = new Set(withWork(handIns).map(({ id }) => id.toLowerCase()));
  const before = stored
    ? withWork(stored.handIns)
    : earlier.filter(({ status }) => status !== "missing");
  const isHere = ({ id }: { id: string }): boolean => ids.has(id.toLowerCase());
  const groups = new Set(earlier.filter(isHere).flatMap(({ group }) => group ?? []));
  const groupOf = new Map(earlier.map(({ id, group = "" }) => [id, group]));
  const shared = before.filter((one) => isHere(one) || groups.has(groupOf.get(one.id) ?? ""));
  if (shared.length >= before.length / 2) return;
  throw new InputError(
    `${path}: it has work from only ${shared.length} of the ${before.length} students who had some in ${folder}. For another class, give another --out. For late work, download everyone's again. To go on with these students alone, add --replace-class.`,
  );
}

/** A download of selected students would turn everyone else's work into none. */
function refusePartOfClass(path: string, { path: folder, imported, stored }: ClassFolder): void {
  const hadWork = new Set(
    stored?.handIns.filter(({ submission }) => submission).map(({ id }) => id),
  );
  const lost = imported.handIns.filter(
    ({ id, submission, problem, enrolled }) =>
      hadWork.has(id) && !submission && !problem && !enrolled?.isReopened,
  );
  if (lost.length === 0) return;
  throw new InputError(
    `${path}: it lacks the work that ${folder} has from ${plural(lost.length, "student")}, such as ${labelOf(lost[0])}. Download everyone's again. To go on without that work, add --replace-class.`,
  );
}
