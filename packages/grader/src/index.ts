// What grading needs on the main thread. The compiler and the sandbox load only in the workers.
export { codeFilesOf, isUntouched } from "./assignment/assignment.ts";
export type { Assignment, Files } from "./assignment/assignment.ts";
export { Grader } from "./grader.ts";
export { MAX_FILES } from "./intake/limits.ts";
export { plainName } from "./intake/names.ts";
export { readSubmission, takeIn } from "./intake/submission.ts";
export type { History, Note, Submission } from "./intake/submission.ts";
export { portableAssignment, portableGrader } from "./portable.ts";
export { exitStatusOf, FULL_SCORE, progressByTask, TYPE_CHECK_ID } from "./report.ts";
export type { CheckResult, CheckSummary, Report } from "./report.ts";
export { formatCheck, formatNotes, formatReport, scoreLine, totalLine } from "./terminal.ts";
export { watchSubmission } from "./watch.ts";
export { STUDENT_COMPILER_OPTIONS } from "./code/student-options.ts";
