// The judge on Node. The names from intake and judge were released from here too.
export { MAX_FILES, plainName, readSubmission, takeIn } from "@bingo-kit/intake";
export {
  codeFilesOf,
  exitStatusOf,
  FULL_SCORE,
  isUntouched,
  progressByTask,
  STUDENT_COMPILER_OPTIONS,
  totalLine,
  TYPE_CHECK_ID,
} from "@bingo-kit/judge";
export type {
  Assignment,
  CheckResult,
  CheckSummary,
  Files,
  Note,
  Report,
  Submission,
} from "@bingo-kit/judge";
export { Grader } from "./grader.ts";
export { gradingCodeHash, portableAssignment, portableGrader } from "./portable.ts";
export { formatCheck, formatNotes, formatReport, scoreLine, SIGNS } from "./terminal.ts";
export { watchSubmission } from "./watch.ts";
