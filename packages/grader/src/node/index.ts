export { GraderPool } from "./grader-pool.ts";
export { gradingCodeHash, portableAssignment, portableGrader } from "./portable.ts";
export { formatCheck, formatNotes, formatReport, scoreLine, SIGNS } from "./terminal.ts";
export { watchSubmission } from "./watch.ts";
