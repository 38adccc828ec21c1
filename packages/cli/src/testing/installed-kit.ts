// The kit as an instructor has it: packed, and installed far from this repository.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { npmScript, Process } from "@bingo-kit/testing/process";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect } from "vitest";

/** Where the manual has the tarball. */
export const TARBALL = "path/to/bingo-kit-VERSION.tgz";

const NPM_SETTINGS = {
  npm_config_loglevel: "error",
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};
/** With `node --import record.mjs`, each module that is loaded gets a line in loaded.txt. */
const RECORDER = {
  "record.mjs": `import { register } from "node:module";
    register("./hooks.mjs", import.meta.url);`,
  "hooks.mjs": `import { appendFileSync } from "node:fs";
    export function load(url, context, next) {
      appendFileSync(new URL("loaded.txt", import.meta.url), url + "\\n");
      return next(url, context);
    }`,
};

function npm(args: string[], cwd: string): string {
  const env = { ...process.env, ...NPM_SETTINGS };
  return execFileSync(process.execPath, [npmScript(), ...args], { cwd, env, encoding: "utf8" });
}

export class InstalledKit {
  readonly root = mkdtempSync(join(tmpdir(), "bingo kit "));
  /** The package's own files. */
  readonly home = join(this.root, "node_modules/bingo-kit");

  install(): void {
    const packed = npm(["pack", "--ignore-scripts", "--pack-destination", this.root], REPOSITORY);
    const tarball = join(this.root, TARBALL);
    mkdirSync(dirname(tarball), { recursive: true });
    renameSync(join(this.root, basename(packed.trim())), tarball);
    npm(["init", "-y"], this.root);
    npm(["install", TARBALL], this.root);
    for (const [name, code] of Object.entries(RECORDER)) writeFileSync(join(this.root, name), code);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A new folder, from which npm and Node find the installed kit. */
  folderWith(files: Record<string, string | Uint8Array> = {}): string {
    const folder = mkdtempSync(join(this.root, "course "));
    for (const [path, content] of Object.entries(files))
      writeFileAtomically(join(folder, path), content);
    return folder;
  }

  /** Starts a line of plain words that begins with `npm`, `node` or `npx bingo-kit`. */
  start(line: string, cwd: string): Process {
    // To stop npx would leave the kit running, so the kit is started without it.
    const programs = {
      "npx bingo-kit ": [join(this.home, "packages/cli/bin.js")],
      "npm ": [npmScript()],
      "node ": [],
    };
    const program = Object.entries(programs).find(([words]) => line.startsWith(words));
    if (!program) throw new Error(`These tests cannot yet start "${line}".`);
    const [words, script] = program;
    const recorder = pathToFileURL(join(this.root, "record.mjs")).href;
    const args = ["--import", recorder, ...script, ...line.slice(words.length).split(" ")];
    return new Process(args, { cwd, env: NPM_SETTINGS });
  }

  /** Gives what the line printed. */
  async run(line: string, cwd: string, expectedStatus = 0): Promise<string> {
    const { status, stdout, stderr } = await this.start(line, cwd).ended;
    expect(status, `${line}\n${stdout}${stderr}`).toBe(expectedStatus);
    return stdout + stderr;
  }

  /** The file name of each module that those lines have loaded. */
  loadedModules(): string[] {
    const urls = readFileSync(join(this.root, "loaded.txt"), "utf8").split("\n");
    return urls.map((url) => basename(url));
  }
}
