// The entry point of a grading process. The cache comes first, as the grader loads the compiler.
import { cacheCompiledCode } from "./compiler-cache.ts";

import { Console } from "node:console";
import { writeFileSync } from "node:fs";
import type { Job, Message } from "../protocol.ts";
import { serve } from "../serve.ts";
import { MESSAGES } from "./start-worker.ts";

// What checks print is passed on from standard output. Standard error is only for a crash.
globalThis.console = new Console(process.stdout);

/** Written at once: `process.send` can wait for an event loop that a stuck check never returns to. */
function send(message: Message): void {
  writeFileSync(MESSAGES, `${JSON.stringify(message)}\n`);
}

process.on("message", (job: Job) => {
  void serve(job, (message) => {
    if (message.kind === "done" && job.name === "grade") cacheCompiledCode();
    send(message);
  });
});
