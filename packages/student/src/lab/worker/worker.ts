// The workers of the student's page, with two more tools.
import { expose } from "comlink";
import { tools } from "../../page/worker/tools.ts";
import { play, runOwnTest } from "./play.ts";

const labTools = { ...tools, play, runOwnTest };
export type LabTools = typeof labTools;

// The grader's worker is the one without a name.
if (self.name) expose(labTools);
else void import("@bingo-kit/grader/browser-worker");
