// What the judge's host needs. The compiler and the sandbox load only in its worker.
export {
  codeFilesOf,
  givenFilesOf,
  isUntouched,
  MAIN_FILE,
  sourceFiles,
  untouchedFilesOf,
} from "./assignment.ts";
export type { Assignment, Files, Manifest } from "./assignment.ts";
export { CASE_FILE, CASE_SETUP_FILE, caseSource } from "@bingo-kit/coach/case-file";
export type { CaseProgram, Question, Shown, Trace, TraceStep, Variable } from "@bingo-kit/coach";
export { randomAt } from "@bingo-kit/sandbox/random";
export {
  handInFiles,
  handInName,
  handInWarnings,
  isOtherVersion,
  unwrittenFiles,
  VERSION_FILE,
} from "./hand-in.ts";
export type { Work } from "./hand-in.ts";
export { Judge } from "./judge.ts";
export type { Job, JudgeWorker, Message } from "./protocol.ts";
export {
  exitStatusOf,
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
export type { CheckResult, CheckSummary, Report } from "./report.ts";
export { STUDENT_COMPILER_OPTIONS } from "./student-options.ts";
export type { Note, Submission } from "./submission.ts";
