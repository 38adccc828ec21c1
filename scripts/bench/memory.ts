import { execFile } from "node:child_process";
import { promisify } from "node:util";

const SAMPLE_MS = 500;

/** The most that the processes below this one held at once. It needs `ps`, so not Windows. */
export async function peakMegabytesOfChildren(action: () => Promise<void>): Promise<number> {
  const samples: Promise<number>[] = [];
  const timer = setInterval(() => samples.push(sample()), SAMPLE_MS);
  await action().finally(() => clearInterval(timer));
  return Math.max(...(await Promise.all(samples))) / 1024;
}

async function sample(): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const below = (id: number): number =>
    rows
      .filter(([, parent]) => parent === id)
      .reduce((sum, [child, , kilobytes]) => sum + kilobytes + below(child), 0);
  return below(process.pid);
}
