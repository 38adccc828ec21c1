// The worker's side of a job's progress. A new worker takes the same path, and skips what is known.
import type { Observer } from "@bingo-kit/sandbox";
import type { Finding, Interruption, Progress, Send, Stage } from "../protocol.ts";

const SIGN_OF_LIFE_MS = 200;

export class Stages {
  private checksRun = 0;
  private unsent: Finding | undefined;

  constructor(
    private readonly progress: Progress,
    private readonly send: Send,
  ) {}

  /** Starts the clock for a stage. Says so if an earlier worker did not live through it. */
  begin(stage: Stage): Interruption | undefined {
    this.send({ kind: "stage", stage, finding: this.unsent });
    this.unsent = undefined;
    return this.progress.interruptions.find((one) => one.stage === stage);
  }

  async nextFinding(judge: (interruption?: Interruption) => Promise<Finding>): Promise<Finding> {
    const stage = this.checksRun++;
    if (stage < this.progress.findings.length) return this.progress.findings[stage];
    this.unsent = await judge(this.begin(stage));
    return this.unsent;
  }

  /** Tells the host that the program is still taking steps. */
  get observer(): Observer {
    const { isSecondTry } = this.progress;
    let lastSent = performance.now();
    return {
      onPrint: isSecondTry ? (text) => this.send({ kind: "printed", text }) : undefined,
      onProgress: (activity, findLoop) => {
        if (!isSecondTry && performance.now() < lastSent + SIGN_OF_LIFE_MS) return;
        lastSent = performance.now();
        this.send({ kind: "running", call: { activity, places: findLoop() } });
      },
    };
  }
}
