export { decodeText, UNREADABLE } from "./encoding.ts";
export { errorCode, explainFileError } from "./errors.ts";
export { packageFile, readBuilt } from "./package-file.ts";
export { readBytes, readText, refuseMergeConflict } from "./read.ts";
export { writeFileAtomically } from "./write.ts";
