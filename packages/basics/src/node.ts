export { listFiles } from "./archive/list-files.ts";
export { errorCode, explainFileError } from "./files/errors.ts";
export { packageFile, readBuilt } from "./files/package-file.ts";
export { readBytes, readText, refuseMergeConflict } from "./files/read.ts";
export { writeFileAtomically } from "./files/write.ts";
export { colors } from "./text/colors.ts";
