// Release 0.1.0 exports these from here. The pages take them from @bingo-kit/pages/work.
export {
  ask,
  Dialog,
  download,
  KeptFiles,
  StorageStatus,
  Tabs,
  ToolWorker,
  unpackWorker,
} from "@bingo-kit/pages/work";
export { readWorkZip } from "./work-zip.ts";
