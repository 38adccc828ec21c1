// The worker's side of a job's progress. A new worker takes the same path, and skips what is known.
import type { Observer } from "@bingo-kit/sandbox";
import type { Finding, Interruption, Progress, Send, Stage } from "../protocol.ts";

const SIGN_OF_LIFE_MS = 200;

export class Stages {
  private checksRun = 0;
  private readonly unsent: Finding[] = [];
  private quietUntil = 0;

  constructor(
    private readonly progress: Progress,
    private readonly send: Send,
  ) {}

  /** Starts the clock for a stage. Says so if an earlier worker did not live through it. */
  begin(stage: Stage): Interruption | undefined {
    // Only a second try decides where a job stuck. In a first one, quick checks share a clock.
    const mayShare = typeof stage === "number" && !this.progress.isSecondTry;
    if (!mayShare || performance.now() > this.quietUntil) {
      this.send({ kind: "stage", stage, findings: this.unsent.splice(0) });
      this.quietUntil = mayShare ? performance.now() + SIGN_OF_LIFE_MS : 0;
    }
    return this.progress.interruptions.find((one) => one.stage === stage);
  }

  async nextFinding(judge: (interruption?: Interruption) => Promise<Finding>): Promise<Finding> {
    const stage = this.checksRun++;
    if (stage < this.progress.findings.length) return this.progress.findings[stage];
    const finding = await judge(this.begin(stage));
    this.unsent.push(finding);
    return finding;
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
