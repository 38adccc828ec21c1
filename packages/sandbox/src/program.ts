import type { SourceFile } from "./compile.ts";
import { Engine } from "./engine.ts";
import type { Place } from "./fault.ts";
import { Session } from "./session.ts";
import { Sources } from "./sources.ts";
import { Supervisor, type EndlessLoop } from "./supervisor.ts";
import { TimeIsUp, withinTime } from "./watchdog.ts";

export type { SourceFile };

export interface RunOptions {
  seed: number;
  /** Wall-clock time, for the few loops that no counted limit sees. */
  backstopMs: number;
}

/**
 * Starting the wall clock costs more than a short session does, so a body may ask for another
 * session under the same clock. It gets none unless the whole backstop is left.
 */
type Body<Result> = (session: Session, another: () => Session | undefined) => Result;

const SPARE_SHARE = 0.1;
const STUCK_SHARE = 0.05;
const SECOND_TRY_FACTOR = 4;

/** Runs are synchronous, so one engine serves every program on this thread. */
let sharedEngine: Engine | undefined;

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
  run<Result>(options: RunOptions, body: Body<Result>): Promise<Result> {
    return this.attempt(options, body, true);
  }

  private async attempt<Result>(
    { seed, backstopMs }: RunOptions,
    body: Body<Result>,
    isFirst: boolean,
  ): Promise<Result> {
    const engine = (sharedEngine ??= await Engine.start());
    let supervisor = new Supervisor(this.sources, this.endlessLoops);
    let session = new Session(engine, supervisor, seed);

    const spareMs = backstopMs * SPARE_SHARE;
    const lastStart = performance.now() + spareMs;
    const another = (): Session | undefined => {
      // A second try's longer time is for that session alone.
      if (!isFirst || session.hasBrokenEngine || performance.now() > lastStart) return undefined;
      supervisor = new Supervisor(this.sources, this.endlessLoops);
      return (session = new Session(engine, supervisor, seed));
    };

    try {
      return withinTime(backstopMs + spareMs, () => body(session, another));
    } catch (error) {
      if (!(error instanceof TimeIsUp)) throw error;
      session.hasBrokenEngine = true;
    } finally {
      if (session.hasBrokenEngine) sharedEngine = undefined;
    }

    // A runaway is stuck in one call. If calls were still returning, the machine may just be busy.
    const { callStartedAt = performance.now() } = supervisor;
    const isStuck = performance.now() - callStartedAt > backstopMs * STUCK_SHARE;
    if (isStuck || !isFirst) throw supervisor.explainEnding("time", "");
    return this.attempt({ seed, backstopMs: backstopMs * SECOND_TRY_FACTOR }, body, false);
  }
}
