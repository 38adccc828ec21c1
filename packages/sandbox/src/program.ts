import type { SourceFile } from "./compile.ts";
import { Engine, type Scripts } from "./engine.ts";
import type { Place } from "./fault.ts";
import type { Limits } from "./limits.ts";
import { Session } from "./session.ts";
import { Sources } from "./sources.ts";
import { Supervisor, type EndlessLoop, type Observer } from "./supervisor.ts";

export interface RunOptions extends Observer {
  seed: number;
}

/** Runs are synchronous, so one engine serves every program on this thread. */
let sharedEngine: Engine | undefined;

/** TypeScript files, and the files that they may read. Their code only ever runs inside QuickJS. */
export class Program {
  private readonly sources: Sources;
  private scripts: Scripts;
  private readonly endlessLoops: EndlessLoop[] = [];

  constructor(
    files: readonly SourceFile[],
    private readonly limits: Limits = {},
  ) {
    this.sources = new Sources(files);
    this.scripts = this.sources.scripts;
  }

  get droppedCalls(): Place[] {
    return this.sources.droppedCalls;
  }

  /** Does all the compiling that is left, so that a run takes only the program's own time. */
  async prepare(): Promise<Engine> {
    if (!sharedEngine || sharedEngine.isBroken) sharedEngine = await Engine.start();
    try {
      sharedEngine.install(this.scripts);
      return sharedEngine;
    } catch (error) {
      if (this.scripts.size === 0) throw error;
      // Code that is nested too deeply for QuickJS fails again when it is loaded, as a Fault.
      this.scripts = new Map();
      return this.prepare();
    }
  }

  /**
   * Starts the program afresh for `body`. Whatever the program does wrong is thrown as a Fault. Work
   * that no counter sees can still take for ever, so the caller must be ready to end the thread.
   */
  async run<Result>(
    { seed, ...observer }: RunOptions,
    body: (session: Session) => Result,
  ): Promise<Result> {
    const engine = await this.prepare();
    // Another program may have taken the engine during the wait.
    engine.install(this.scripts);
    const supervisor = new Supervisor(this.sources, this.limits, this.endlessLoops, observer);
    return body(new Session(engine, supervisor, seed));
  }
}
