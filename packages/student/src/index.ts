export { workspaceFiles } from "./folder/files.ts";
export { secrecyClaim } from "./folder/secrecy.ts";
export { handoutPage, pageSecrecyClaim } from "./page/handout-page.ts";
