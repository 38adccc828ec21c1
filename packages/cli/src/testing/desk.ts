import { expect } from "vitest";
import { startKit, type Process } from "./run.ts";

export const PATIENCE = { timeout: 60_000 };

export interface RunningDesk {
  server: Process;
  url: string;
  post: (route: string, body: object) => Promise<Response>;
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
  return {
    server,
    url,
    post: (route, body) => fetch(url + route, { method: "POST", body: JSON.stringify(body) }),
  };
}
