export { InputError, messageOf } from "./errors.ts";
export { formatSize, plural, printable } from "./words.ts";
