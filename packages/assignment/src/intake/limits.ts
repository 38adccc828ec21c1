// Each is far above real work, which is a few files of a few kilobytes.

/** Files and folders, not counting what is inside clutter such as node_modules. */
export const MAX_FILES = 2000;
export const MAX_FOLDER_DEPTH = 20;
export const MAX_ZIP_DEPTH = 3;
export const MAX_FILE_BYTES = 250_000;
export const MAX_CODE_BYTES = 1_000_000;
/** For all the zips inside a submission together. A zipped node_modules fits. */
export const MAX_INNER_ZIP_BYTES = 100_000_000;
