export { Grader } from "./grader.ts";
