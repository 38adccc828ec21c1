export { combine, loadAnswers, solutionFolderOf } from "./answers.ts";
export type { Answers } from "./answers.ts";
export { bundleSuite } from "./bundle-suite.ts";
export { loadAssignment } from "./load.ts";
export { readData } from "./read-content.ts";
export { scanHandout } from "./secrecy.ts";
export type { Secrets } from "./secrecy.ts";
export { verify } from "./verify.ts";
export type { Claim } from "./claim.ts";
