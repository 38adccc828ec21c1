export { readSubmission } from "./intake/read-submission.ts";
export { bundleSuite } from "./load/bundle-suite.ts";
export { loadAssignment } from "./load/load.ts";
export { readContent, readData, readFolder, readYaml } from "./load/read-content.ts";
export { describeIssue } from "./load/describe-issue.ts";
