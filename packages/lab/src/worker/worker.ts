// Students' code runs here, in the sandbox, so that the page can end it.
import { expose } from "comlink";
import { checkCorners } from "./corners.ts";
import { excerptsOf } from "./excerpts.ts";
import { play } from "./play.ts";

const tools = { checkCorners, excerptsOf, play };
export type Tools = typeof tools;

expose(tools);
