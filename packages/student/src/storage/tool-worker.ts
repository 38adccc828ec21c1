import { wrap, type Remote } from "comlink";

const PATIENCE_MS = 30_000;

/** The address of a worker's bundle that came gzipped, and then in base 64. */
export async function unpackWorker(packed: string): Promise<string> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(stream, { headers: { "Content-Type": "text/javascript" } });
  return URL.createObjectURL(await response.blob());
}

/** Starts when it is first used, and again after `end`. */
export class ToolWorker<Tools> {
  private worker: Promise<Worker> | undefined;
  private tools: Promise<Remote<Tools>> | undefined;

  constructor(private readonly url: Promise<string>) {}

  async use<Result>(job: (tools: Remote<Tools>) => Promise<Result>): Promise<Result> {
    this.worker ??= this.url.then((url) => new Worker(url, { name: "tools" }));
    this.tools ??= this.worker.then((worker) => wrap<Tools>(worker));
    return job(await this.tools);
  }

  /** Like `use`, but a worker that sticks or fails is replaced. The time that it takes to start does not count. */
  async ask<Result>(job: (tools: Remote<Tools>) => Promise<Result>): Promise<Result> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      // A worker answers even a question about a name that it lacks, once it has started.
      await this.use((tools) => (tools as unknown as Remote<{ hasStarted: undefined }>).hasStarted);
      const tooLong = new Promise<never>(
        (_, reject) =>
          (timer = setTimeout(() => reject(new Error("it took too long")), PATIENCE_MS)),
      );
      return await Promise.race([this.use(job), tooLong]);
    } catch (error) {
      this.end();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  end(): void {
    void this.worker?.then((worker) => worker.terminate());
    this.worker = this.tools = undefined;
  }
}
