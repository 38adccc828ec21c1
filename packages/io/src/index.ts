export { colors } from "./colors.ts";
export { errorCode, explainFileError, InputError, messageOf } from "./errors.ts";
export { packageFile } from "./package-file.ts";
export { formatSize, readBytes, readText } from "./read.ts";
export { decodeText, detectEncoding, encodeText, plural, printable } from "./text.ts";
export type { Encoding } from "./text.ts";
export { writeFileAtomically } from "./write.ts";
