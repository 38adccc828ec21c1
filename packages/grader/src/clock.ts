import type { Stage } from "./protocol.ts";

const TICK_MS = 100;
/** A running program takes counted steps many times a second, even on a very busy machine. */
const SILENCE_MS = 3000;
const STAGE_MS = 30_000;
/** The compiler gives no sign of life while it works. To record a case, it compiles every file again. */
const COMPILING_STAGES: Stage[] = ["compile", "types", "record"];

/**
 * Notices a worker that no counted limit stops. It counts ticks rather than reading the time, so
 * that a pause of its own, as when a laptop sleeps, is not held against the worker.
 */
export class Clock {
  private timer: ReturnType<typeof setInterval> | undefined;
  private silentMs = 0;

  constructor(private readonly onTimeUp: () => void) {}

  start(stage: Stage): void {
    this.stop();
    const silenceMs = COMPILING_STAGES.includes(stage) ? STAGE_MS : SILENCE_MS;
    let stageMs = (this.silentMs = 0);
    this.timer = setInterval(() => {
      stageMs += TICK_MS;
      this.silentMs += TICK_MS;
      if (this.silentMs > silenceMs || stageMs > STAGE_MS) this.onTimeUp();
    }, TICK_MS);
  }

  noteSignOfLife(): void {
    this.silentMs = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
