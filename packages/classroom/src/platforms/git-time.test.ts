import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeZip } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { expect, it } from "vitest";
import { handInsOf } from "../import/testing.ts";

const onDay = (day) => `2026-03-0${day}T12:00:00Z`;

/** A student's repository, with one commit on 1 March, in a folder of clones. */
function repository(...initOptions) {
  const root = temporaryFolder({ "grid-ada/README.md": "" });
  const clone = join(root, "grid-ada");
  const gitOn = (day, ...args) =>
    execFileSync("git", ["-c", "user.name=x", "-c", "user.email=x@example.invalid", ...args], {
      cwd: clone,
      env: { ...process.env, GIT_COMMITTER_DATE: onDay(day) },
      stdio: "pipe",
    });
  const git = (...args) => gitOn(9, ...args);
  const write = (path, content) => writeFileAtomically(join(clone, path), content);
  function commit(day, path, content) {
    write(path, content);
    git("add", "-A");
    gitOn(day, "commit", "-m", "work");
  }
  git("init", "-b", "main", ...initOptions);
  commit(1, "src/Bingo.ts", "// one\n");
  return { root, clone, git, write, commit };
}

async function timeIn(root) {
  const [ada] = await handInsOf(root, { roster: "username\nada" });
  expect(ada.submission).toBeDefined();
  return ada.time;
}

it("goes by the last change to a graded file", async () => {
  const { root, git, commit } = repository();
  commit(2, "src/Bingo.ts", "// two\n");
  commit(3, "README.md", "Later");
  commit(4, "src/main.ts", "// given, and so not graded\n");
  commit(5, "backup/src/Bingo.ts", "// two\n");
  expect(await timeIn(root)).toBe(onDay(2));
  git("gc");
  expect(await timeIn(root)).toBe(onDay(2));
});

it("counts a file that the work imports", async () => {
  const { root, commit } = repository();
  commit(2, "src/Bingo.ts", 'import "./helper";\n');
  commit(3, "src/helper.ts", "// three\n");
  expect(await timeIn(root)).toBe(onDay(3));
});

it("counts a zip that holds the work", async () => {
  const { root, git, commit } = repository();
  git("rm", "src/Bingo.ts");
  commit(2, "work.zip", makeZip({ "src/Bingo.ts": "// two\n" }));
  expect(await timeIn(root)).toBe(onDay(2));
});

it("follows a merge to the commit that made the change", async () => {
  const { root, git, commit } = repository();
  git("checkout", "-b", "side");
  commit(2, "src/Bingo.ts", "// two\n");
  git("checkout", "main");
  commit(3, "README.md", "Later");
  git("merge", "--no-edit", "side");
  expect(await timeIn(root)).toBe(onDay(2));
});

it("allows for the line ends of a checkout on Windows", async () => {
  const { root, write } = repository();
  write("src/Bingo.ts", "// one\r\n");
  expect(await timeIn(root)).toBe(onDay(1));
});

it("has no time for SHA-256", async () => {
  expect(await timeIn(repository("--object-format=sha256").root)).toBeUndefined();
});

it.each([
  ["a change that is not committed", ({ write }) => write("src/Bingo.ts", "// two\n")],
  ["no .git", ({ clone }) => rmSync(join(clone, ".git"), { recursive: true })],
  // As git 2.45 and later write it.
  ["reftable", ({ write }) => write(".git/HEAD", "ref: refs/heads/.invalid\n")],
  [
    "damaged objects",
    ({ clone, write }) => {
      for (const path of readdirSync(join(clone, ".git/objects"), { recursive: true }))
        if (path.length > 40) write(`.git/objects/${path}`, "damaged");
    },
  ],
])("has no time with %s", async (_, change) => {
  const made = repository();
  change(made);
  expect(await timeIn(made.root)).toBeUndefined();
});

it.each([
  ["a worktree", () => ["worktree", "add", "--detach"]],
  ["a --shared clone", (from) => ["clone", "--shared", from]],
  ["a shallow clone", (from) => ["clone", "--depth=1", pathToFileURL(from).href]],
])("has no time in %s", async (_, commandFor) => {
  const { clone, git, commit } = repository();
  commit(5, "README.md", "Later");
  const root = temporaryFolder({});
  git(...commandFor(clone), join(root, "grid-ada"));
  expect(await timeIn(root)).toBeUndefined();
});
