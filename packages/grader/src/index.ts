export { Judge } from "./grader.ts";
