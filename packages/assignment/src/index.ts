export {
  CASE_FILE,
  codeFilesOf,
  givenFilesOf,
  isUntouched,
  MAIN_FILE,
  sourceFiles,
  untouchedFilesOf,
} from "./assignment.ts";
export type { Assignment, Files, Manifest } from "./assignment.ts";
export {
  handInFiles,
  handInName,
  handInWarnings,
  unwrittenFiles,
  VERSION_FILE,
} from "./hand-in.ts";
export type { Work } from "./hand-in.ts";
export { MAX_FILE_BYTES, MAX_FILES } from "./intake/limits.ts";
export { OTHER_ARCHIVE, plainName } from "./intake/names.ts";
export { openInnerZips, takeIn, takeInWithSources } from "./intake/take-in.ts";
export { filesInUse } from "./intake/uses.ts";
export {
  boardFileOf,
  filesWhere,
  inside,
  isOriginal,
  ORIGINAL,
  programAt,
  under,
  isLab,
} from "./own-programs.ts";
export type { OwnProgram } from "./own-programs.ts";
export {
  exitStatusOf,
  describeHelp,
  failuresIn,
  FULL_SCORE,
  isDecidedByClock,
  isNotBegun,
  progressByTask,
  sumOf,
  thingsToFix,
  totalLine,
  TYPE_CHECK_ID,
} from "./report.ts";
export type { CheckResult, CheckSummary, FailureDetails, Report, ReportNote } from "./report.ts";
export { STUDENT_COMPILER_OPTIONS } from "./student-options.ts";
export type { Note, Submission } from "./submission.ts";
export { fullScoreOf, TASK_HEADING } from "./adaptation.ts";
export type { Adaptation, CourseVersion } from "./adaptation.ts";
