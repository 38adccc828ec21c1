export { languageGuide, workspaceFiles } from "./files.ts";
export { secrecyClaim } from "./secrecy.ts";
