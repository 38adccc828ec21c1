// What any page needs in which a student works. None of it knows the page's assignment.
export { ask, Dialog } from "./dialog.tsx";
export { download } from "./download.ts";
export { KeptFiles } from "./kept-files.ts";
export { StorageStatus } from "./storage-status.tsx";
export { Tabs } from "./tabs.tsx";
export { ToolWorker, unpackWorker } from "./tool-worker.ts";
export { readWorkZip } from "./work-zip.ts";
