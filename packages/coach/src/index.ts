export { hintForFault } from "./advice/hints.ts";
export { describeNearNames } from "./advice/names.ts";
export {
  describeProblem,
  describeProblems,
  syntaxProblem,
  typeProblems,
  type Problem,
} from "./advice/problems.ts";
export { findSuspicions, type Suspicion } from "./advice/suspicions.ts";
export { findCase } from "./case/failing-case.ts";
export type { CaseRecord } from "./case/exchanges.ts";
export type { WrittenCase } from "./case/write-case.ts";
export { describeDifference, show } from "./difference.ts";
export { clip, describeFault, detailsOf, messageFor, shortOutput } from "./failure.ts";
export { withoutPrivateNames } from "./trace/private-names.ts";
export { ShownValues } from "./trace/shown.ts";
export { recordCase } from "./trace/record.ts";
export type { Trace, TraceStep, Variable } from "./trace/trace.ts";
export type { CodeLine, Question, SmallCall, ValueQuestion } from "./quiz/question.ts";
export { chooseQuestions } from "./quiz/quiz.ts";
export { recordQuestion, type QuestionTrace } from "./quiz/replay.ts";
export type { Judge, QuizSubject } from "./quiz/subject.ts";
