import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { REPOSITORY } from "./repository.ts";

export interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A real Node process, which is killed when the test ends. */
export class Process {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ended>;
  stdout = "";
  stderr = "";

  constructor(args: string[], { cwd = REPOSITORY, env, input }: Options = {}) {
    this.child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
    this.child.stdin.end(input);
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => (this.stderr += text));
    this.ended = once(this.child, "close").then(() => ({
      status: this.child.exitCode,
      stdout: this.stdout,
      stderr: this.stderr,
    }));
    onTestFinished(async () => {
      this.child.kill("SIGKILL");
      await this.ended;
    });
  }
}

/** The npm that is running the tests, which Node can start with no shell on any system. */
export function npmScript(): string {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Start these tests through npm.");
  return npm;
}

export function runNpm(args: string[], options: Options): Promise<Ended> {
  return new Process([npmScript(), ...args], options).ended;
}

/** In place of `npm install`, which is slow and needs the registry. */
export function lendPackages(folder: string): void {
  symlinkSync(join(REPOSITORY, "node_modules"), join(folder, "node_modules"), "junction");
}
