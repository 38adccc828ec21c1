export { MAX_FILE_BYTES, MAX_FILES } from "./limits.ts";
export { OTHER_ARCHIVE, plainName } from "./names.ts";
export { readSubmission } from "./submission.ts";
export { takeIn, takeInWithSources } from "./take-in.ts";
