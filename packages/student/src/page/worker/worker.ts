// One bundle serves all of the page's workers, so that the page holds the compiler only once.
import { expose } from "comlink";
import { tools } from "./tools.ts";

// The grader's worker is the one without a name.
if (self.name) expose(tools);
else void import("@bingo-kit/grader/browser-worker");
