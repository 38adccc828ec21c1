import { fork } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { packageFile } from "@bingo-kit/basics/node";
import type { GraderWorker, Message } from "../protocol.ts";

/** The file descriptor on which a grading process writes its messages, a line each. */
export const MESSAGES = 3;

/** With the sandbox and the parent process, these stay inside Gradescope's 768 MB. */
const HEAP_FLAGS = ["--max-old-space-size=256", "--max-semi-space-size=32"];
/** A heap that begins small is collected again and again while the type library is read, with nothing to free. */
const FIRST_HEAP_FLAGS = ["--initial-old-space-size=128", "--min-semi-space-size=32"];
/** Node 20 spends more on optimising the compiler than that saves, unless it is made choosier. */
const NODE_20_FLAGS = ["--max-optimized-bytecode-size=5000", "--interrupt-budget=300000"];

/** A process, not a thread: running out of memory in one large step ends all of Node. */
export function startWorker(): GraderWorker {
  const child = fork(packageFile("grader/dist/worker.cjs"), {
    execArgv: [
      ...HEAP_FLAGS,
      ...FIRST_HEAP_FLAGS,
      ...(process.versions.node.startsWith("20.") ? NODE_20_FLAGS : []),
    ],
    // The parent's standard output is kept for the report.
    stdio: ["ignore", process.stderr, "pipe", "pipe", "ipc"],
  });
  const [, , errors, messages] = child.stdio as unknown as Socket[];
  let onMessage: ((message: Message) => void) | undefined;
  createInterface(messages).on("line", (line) => onMessage?.(JSON.parse(line) as Message));

  let lastWords = "";
  errors.setEncoding("utf8").on("data", (text: string) => (lastWords += text));
  const ended = new Promise<string>((resolve) => {
    child.on("error", ({ message }) => resolve(message));
    child.on("close", () =>
      resolve(/^\w*Error.*/m.exec(lastWords)?.[0] ?? "the grading process ended"),
    );
  });

  let onLost: ((cause: string) => void) | undefined;
  void ended.then((cause) => onLost?.(cause));
  return {
    post(job, ...listeners) {
      [onMessage, onLost] = listeners;
      child.send(job, (error) => error && void ended.then(onLost));
    },
    async end() {
      onMessage = undefined;
      child.kill("SIGKILL");
      await ended;
    },
  };
}
