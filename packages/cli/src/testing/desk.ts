import { deskAt, type OpenDesk } from "@bingo-kit/desk/testing/marking";
import type { Process } from "@bingo-kit/testing/process";
import { expect } from "vitest";
import { startKit } from "./run.ts";

export const PATIENCE = { timeout: 60_000 };

interface RunningDesk extends OpenDesk {
  server: Process;
}

export async function startDesk(
  folder: string,
  marker: string,
  ...flags: string[]
): Promise<RunningDesk> {
  const server = startKit(["mark", folder, "--as", marker, ...flags]);
  await expect.poll(() => server.stdout + server.stderr, PATIENCE).toContain("\n");
  const [url] = server.stdout.split("\n");
  expect(url, server.stderr).toMatch(/^http:/);
  return { ...deskAt(url), server };
}
