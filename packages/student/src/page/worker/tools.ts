import { completionsAt, problemsIn, typeAt } from "./language.ts";
import { runProgram } from "./run.ts";

export const tools = { completionsAt, problemsIn, typeAt, runProgram };
export type Tools = typeof tools;
