export { Failure, ScoreLine } from "./check.tsx";
export { Diff } from "./diff.tsx";
