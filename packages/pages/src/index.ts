export { Failure, ScoreLine } from "./check.tsx";
export { Diff, patchOf } from "./diff.tsx";
export { Listing } from "./listing.tsx";
export { Value, gridOf } from "./value.tsx";
export { readEmbedded } from "./embedded.tsx";
export { QuestionCode } from "./question.tsx";
