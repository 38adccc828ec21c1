// What needs an assignment's folder: loading it, and proving it.
export { loadAssignment } from "./assignment/load.ts";
export { bundleSuite } from "./assignment/bundle-suite.ts";
export { loadAnswers, solutionFolderOf } from "./verify/answers.ts";
export type { Answers } from "./verify/answers.ts";
export { verify } from "./verify/verify.ts";
export type { Claim } from "./verify/verify.ts";
