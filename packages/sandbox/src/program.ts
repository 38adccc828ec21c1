import type { SourceFile } from "./compile.ts";
import { Engine } from "./engine.ts";
import type { Place } from "./fault.ts";
import { Session } from "./session.ts";
import { Sources } from "./sources.ts";
import { Supervisor, type EndlessLoop } from "./supervisor.ts";
import { TimeIsUp, withinTime } from "./watchdog.ts";

export type { SourceFile };

interface RunOptions {
  seed: number;
  /** Wall-clock time, for the few loops that no counted limit sees. */
  backstopMs: number;
}

const STUCK_SHARE = 0.05;
const SECOND_TRY_FACTOR = 4;

/** Runs are synchronous, so one engine serves every program on this thread. */
let engine: Engine | undefined;

/** TypeScript files, and the files that they may read. Their code only ever runs inside QuickJS. */
export class Program {
  private readonly sources: Sources;
  private readonly endlessLoops: EndlessLoop[] = [];

  constructor(files: readonly SourceFile[]) {
    this.sources = new Sources(files);
  }

  get droppedCalls(): Place[] {
    return this.sources.droppedCalls;
  }

  /** Starts the program afresh for `body`. Whatever the program does wrong is thrown as a Fault. */
  run<Result>(options: RunOptions, body: (session: Session) => Result): Promise<Result> {
    return this.attempt(options, body, true);
  }

  private async attempt<Result>(
    options: RunOptions,
    body: (session: Session) => Result,
    isFirst: boolean,
  ): Promise<Result> {
    engine ??= await Engine.start();
    const supervisor = new Supervisor(this.sources, this.endlessLoops);
    const session = new Session(engine, supervisor, options.seed);
    try {
      return withinTime(options.backstopMs, () => body(session));
    } catch (error) {
      if (!(error instanceof TimeIsUp)) throw error;
      session.hasBrokenEngine = true;
    } finally {
      if (session.hasBrokenEngine) engine = undefined;
    }

    // A runaway is stuck in one call. If calls were still returning, the machine may just be busy.
    const isStuck = performance.now() - supervisor.callStartedAt > options.backstopMs * STUCK_SHARE;
    if (isStuck || !isFirst) throw supervisor.explainEnding("time", "");
    const backstopMs = options.backstopMs * SECOND_TRY_FACTOR;
    return this.attempt({ ...options, backstopMs }, body, false);
  }
}
