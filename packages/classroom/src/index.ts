export { gradeClass } from "./grade-class.ts";
export type { ClassOptions } from "./grade-class.ts";
export { gradescopeZip } from "./gradescope/export.ts";
export { generateClass } from "./sample-class.ts";
export { formatSummary } from "./summary.ts";
export { writeQuiz } from "./quiz/write-quiz.ts";
export { readKnown } from "./similar/known.ts";
