export { Failure, ScoreLine } from "./check.tsx";
export { Diff, patchOf } from "./diff.tsx";
export { Listing } from "./listing.tsx";
export { readEmbedded } from "./embedded.tsx";
