import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

const ROUNDS = 11;

interface Options {
  cwd?: string;
  env?: Record<string, string>;
}

export function startNode(
  args: string[],
  { cwd, env }: Options = {},
): ChildProcessWithoutNullStreams {
  // Reading extra certificates would add to every start, and so flatter the side that starts once.
  const variables = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env };
  const child = spawn(process.execPath, args, { cwd, env: variables });
  child.stdin.end();
  return child;
}

/** Returns what the process printed. A failure is thrown, so that it cannot count as a fast run. */
export async function runNode(args: string[], options?: Options): Promise<string> {
  const child = startNode(args, options);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (child.exitCode !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

export async function secondsFor(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** Each action's median time. They take turns, so that a busy moment slows them all alike. */
export async function medianSeconds(actions: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = actions.map((): number[] => []);
  for (const action of actions) await action();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, action] of actions.entries()) times[index].push(await secondsFor(action));
  }
  return times.map((list) => list.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
}
