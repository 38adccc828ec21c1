// What the marking desk needs of a class's folder.
export { needsAPerson } from "./attention.ts";
export { ClassFolder } from "./class-folder.ts";
export type { Totalled } from "./class-folder.ts";
export { hashOfFiles } from "./grade/works.ts";
export type { Work } from "./grade/works.ts";
export type { Outcome, Student } from "./results.ts";
export { fixFolder } from "./rules/fixes.ts";
export {
  deductionSchema,
  lineCommentSchema,
  markerPath,
  readMarkerFile,
} from "./rules/marker-files.ts";
export type { LineComment, MarkerEntry, MarkerFile } from "./rules/marker-files.ts";
export { readRubric, rubricItemSchema, rubricPath } from "./rules/rubric.ts";
export type { RubricItem } from "./rules/rubric.ts";
