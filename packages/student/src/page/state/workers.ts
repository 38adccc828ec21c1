// The page's workers. Each can be ended without harm to the others.
import { graderIn } from "../../storage/grader.ts";
import { ToolWorker, unpackWorker } from "../../storage/tool-worker.ts";
import type { Tools } from "../worker/tools.ts";
import { content } from "./content.ts";

export const workerUrl = unpackWorker(content.worker);

export const withJudge = graderIn(workerUrl);

export function newToolWorker(): ToolWorker<Tools> {
  return new ToolWorker(workerUrl);
}
