// What the marking desk needs of a class's folder.
export { ClassFolder, type Totalled } from "./class-folder.ts";
export { kindOf, type Concern } from "./concerns/concern.ts";
export type { Work } from "./grade/works.ts";
export type { Edit } from "./history/edits.ts";
export type { Move, Student } from "./results.ts";
export {
  deductionSchema,
  lineCommentSchema,
  markerPath,
  readMarkerFile,
  type LineComment,
  type MarkerEntry,
  type MarkerFile,
} from "./typed-files/marker-files.ts";
export {
  readRubric,
  rubricItemSchema,
  rubricPath,
  startRubric,
  type RubricItem,
} from "./typed-files/rubric.ts";
export { hashOfFiles } from "./store/store.ts";
