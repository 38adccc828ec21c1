// What the marking desk needs of a class's folder.
export { ClassFolder } from "./class-folder.ts";
export type { Totalled } from "./class-folder.ts";
export { kindOf } from "./concerns/concern.ts";
export type { Concern } from "./concerns/concern.ts";
export type { Work } from "./grade/works.ts";
export type { Move, Student } from "./results.ts";
export {
  deductionSchema,
  lineCommentSchema,
  markerPath,
  readMarkerFile,
} from "./rules/marker-files.ts";
export type { LineComment, MarkerEntry, MarkerFile } from "./rules/marker-files.ts";
export { readRubric, rubricItemSchema, rubricPath, startRubric } from "./rules/rubric.ts";
export type { RubricItem } from "./rules/rubric.ts";
export { hashOfFiles } from "./store/store.ts";
