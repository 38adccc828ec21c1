export { workspaceFiles } from "./folder/files.ts";
export { secrecyClaim } from "./folder/secrecy.ts";
export type { Adapter } from "./lab/content.ts";
export { labPage } from "./lab/lab-page.ts";
export { handoutPage, pageSecrecyClaim } from "./page/handout-page.ts";
