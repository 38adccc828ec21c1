// When the graded files of a clone were last changed. The history is read without running git,
// which would obey the settings and hooks in the student's own .git.
import fs from "node:fs";
import { join } from "node:path";
import type Git from "isomorphic-git";
import { DateTime } from "luxon";
import type { LocalTime } from "./platform.ts";

/** A damaged history could go round in a circle. */
const MAX_COMMITS = 10_000;

/** Undefined if the history cannot be read, or does not hold the files as they are now. */
export async function lastChangeIn(
  clone: string,
  paths: readonly string[],
): Promise<LocalTime | undefined> {
  // In a worktree, .git is a file that points to somewhere outside the clone.
  const gitdir = join(clone, ".git");
  if (!fs.existsSync(gitdir) || !fs.lstatSync(gitdir).isDirectory()) return undefined;

  // The bundle has only the default export.
  const { default: git } = await import("isomorphic-git");
  const repository = new Repository(git, gitdir);
  let latest = 0;
  try {
    for (const path of paths) {
      const seconds = await repository.lastChangeTo(path, fs.readFileSync(join(clone, path)));
      if (seconds === undefined) return undefined;
      latest = Math.max(latest, seconds);
    }
  } catch (error) {
    // The library marks its own errors. They come of an object that is damaged or elsewhere, as in
    // a shallow or --shared clone, and of a format that it lacks: reftable or SHA-256.
    if (error instanceof Error && "caller" in error) return undefined;
    throw error;
  }
  return (
    DateTime.fromSeconds(latest, { zone: "utc" }).toISO({ suppressMilliseconds: true }) ?? undefined
  );
}

class Repository {
  private readonly options: { fs: typeof fs; gitdir: string; cache: object };

  constructor(
    private readonly git: typeof Git,
    gitdir: string,
  ) {
    this.options = { fs, gitdir, cache: {} };
  }

  /** The time, in seconds, of the commit that gave the file this content. */
  async lastChangeTo(path: string, content: Uint8Array): Promise<number | undefined> {
    const { git, options } = this;
    let oid = await git.resolveRef({ ...options, ref: "HEAD", depth: 5 });
    const committed = await git.readBlob({ ...options, oid, filepath: path });
    if (withoutCrlf(committed.blob) !== withoutCrlf(content)) return undefined;

    for (let count = 0; count < MAX_COMMITS; count++) {
      const { commit } = await git.readCommit({ ...options, oid });
      const versions = await Promise.all(commit.parent.map((one) => this.versionIn(one, path)));
      const unchangedIn = versions.indexOf(committed.oid);
      if (unchangedIn < 0) return commit.committer.timestamp;
      oid = commit.parent[unchangedIn];
    }
    return undefined;
  }

  /** The id of the file's content in a commit. Undefined if the commit has no such file. */
  private async versionIn(commit: string, path: string): Promise<string | undefined> {
    let oid = commit;
    for (const name of path.split("/")) {
      const { tree } = await this.git.readTree({ ...this.options, oid });
      const entry = tree.find((one) => one.path === name);
      if (!entry) return undefined;
      oid = entry.oid;
    }
    return oid;
  }
}

/** On Windows, git changes line ends as it checks a file out. */
function withoutCrlf(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
}
