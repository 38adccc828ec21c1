export { MAX_FILE_BYTES, MAX_FILES } from "./limits.ts";
export { OTHER_ARCHIVE, plainName } from "./names.ts";
export { readSubmission, takeIn } from "./submission.ts";
export type { History } from "./submission.ts";
