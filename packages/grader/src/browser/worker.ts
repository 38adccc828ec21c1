// The entry point of a browser's worker.
import type { Job } from "../protocol.ts";
import { serve } from "../serve.ts";

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  void serve(data, (message) => postMessage(message));
});
