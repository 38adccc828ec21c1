import { wrap, type Remote } from "comlink";

/** The address of a worker's bundle that came gzipped, and then in base 64. */
export async function unpackWorker(packed: string): Promise<string> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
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

  end(): void {
    void this.worker?.then((worker) => worker.terminate());
    this.worker = this.tools = undefined;
  }
}
