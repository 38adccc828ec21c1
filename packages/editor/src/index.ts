export { handoutPage, pageSecrecyClaim } from "./handout-page.ts";
export { offlinePage, packedWorker } from "@bingo-kit/pages/offline";
