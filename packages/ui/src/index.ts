export { describeSize, sizeOfChange } from "./change-size.ts";
export type { ChangeSize } from "./change-size.ts";
export { FailureMessage, ScoreLine } from "./check.tsx";
export { Diff, patchOf } from "./diff.tsx";
export { Embedded, readEmbedded } from "./embedded.tsx";
export { Listing } from "./listing.tsx";
export { QuestionCode } from "./question.tsx";
export { gridOf, Value } from "./value.tsx";
export { renderPage } from "./shell.tsx";
