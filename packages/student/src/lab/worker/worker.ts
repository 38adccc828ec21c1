// Students' code runs here, in the sandbox, so that the page can end it.
import { expose } from "comlink";
import { excerptsOf } from "./excerpts.ts";
import { findWrongGame, play } from "./play.ts";

const tools = { excerptsOf, findWrongGame, play };
export type Tools = typeof tools;

// The grader's worker is the one without a name.
if (self.name) expose(tools);
else void import("@bingo-kit/grader/browser-worker");
