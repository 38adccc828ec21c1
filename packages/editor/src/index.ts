export { handoutPage, pageSecrecyClaim } from "./handout-page.ts";
export { offlinePage, packedWorker } from "./offline-page.tsx";
