// What any page needs in which a student works. None of it knows the page's assignment.
export { ask, Dialog } from "./dialog.tsx";
export { download } from "./download.ts";
export { KeptFiles } from "./kept-files.ts";
export { openPlace } from "./place.tsx";
export { StorageStatus } from "./storage-status.tsx";
export { ARROW_MOVES, Tabs } from "./tabs.tsx";
export { ToolWorker, unpackWorker } from "./tool-worker.ts";
export { askToRestore } from "./versions.tsx";
export { judgeIn } from "./judge.ts";
export { likeness, openZip, takeWork } from "./zip.ts";
