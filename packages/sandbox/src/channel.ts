// Carries requests into the guest, and its replies and prints back out.
import type { Engine, EngineError } from "./engine.ts";
import { LIMITS } from "./limits.ts";
import type { Answer, Reply, Request } from "./protocol.ts";
import type { Supervisor } from "./supervisor.ts";

const SETTLE: Request = { operation: "settle", values: [] };

export class Channel {
  constructor(
    private readonly engine: Engine,
    private readonly supervisor: Supervisor,
  ) {}

  /** The reply for the promise that the last call returned. */
  settle(): Reply | EngineError {
    return this.send(SETTLE);
  }

  send(request: Request): Reply | EngineError {
    const reply = this.cross(request);
    // A guest that was stopped may still hold prints, which it gives up at any request.
    if (!Array.isArray(reply)) this.cross(SETTLE);
    return reply;
  }

  private cross(request: Request): Reply | EngineError {
    const answer = this.engine.send(JSON.stringify(request));
    if (typeof answer !== "string") return answer;
    const [reply, prints] = JSON.parse(answer) as Answer;
    this.supervisor.addPrints(prints);
    return reply;
  }

  /** Runs what a call has left to do. Gives a reply only if a timer or a listener failed. */
  runEventLoop(first: Reply | EngineError): Reply | EngineError | undefined {
    const { supervisor } = this;
    const { surroundings } = supervisor;
    const goesOn = Array.isArray(first) && (first[0] === "ok" || first[0] === "pending");
    for (let jobs = 1; !supervisor.isStopping; jobs++) {
      if (!this.engine.runJob()) {
        if (!goesOn || !surroundings.needsTurns) break;
        const reply = this.send({
          operation: "turn",
          values: [surroundings.hasInput],
          printsAtOnce: true,
        });
        if (!Array.isArray(reply) || reply[0] !== "ok") return reply;
        if (reply[1] === false) break;
      }
      if (jobs >= LIMITS.promiseJobsPerCall) supervisor.stop("steps", "");
    }
    return undefined;
  }
}
