import type { GraderWorker, Message } from "../protocol.ts";

/** `url` is that of the bundled worker. On a file:// page, only a Blob's will do. */
export function startWorker(url: string): GraderWorker {
  const worker = new Worker(url);
  return {
    post(job, onMessage, onLost) {
      worker.onmessage = ({ data }: MessageEvent<Message>) => onMessage(data);
      worker.onerror = ({ message }) => onLost(message);
      worker.postMessage(job);
    },
    end() {
      worker.onmessage = null;
      worker.terminate();
      return Promise.resolve();
    },
  };
}
