// A bundle can fail where its source works, so these tests run only the packed and installed kit.
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { referenceOf, StudentPage } from "@bingo-kit/student/testing/student-page";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { version } from "../package.json";
import { PATIENCE } from "./testing/desk.ts";
import { InstalledKit, TARBALL } from "./testing/installed-kit.ts";
import { pagesWithCommands } from "./testing/manual.ts";
import { CANVAS_GRADEBOOK, commitAll, GIT_ROSTER, WAYS_IN } from "./testing/ways-in.ts";

const kit = new InstalledKit();
beforeAll(() => kit.install());
afterAll(() => kit.remove());

const GRID = await referenceOf("grid");

function totalsIn(folder) {
  const { students } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  return students.map(({ total }) => total);
}

it("is found by npx", async () => {
  const said = await kit.run("npm exec --offline --no -- bingo-kit --version", kit.folderWith());
  expect(said).toContain(version);
});

// This comes before the manual's commands, one of which installs Stryker.
it("gives an author types, and says what --mutants needs", async () => {
  const cwd = kit.folderWith();
  await kit.run("npx bingo-kit new mine", cwd);
  await kit.run("node ../node_modules/typescript/bin/tsc -p mine", cwd);
  expect(await kit.run("npx bingo-kit verify mine --mutants", cwd, 2)).toContain(
    "npm install @stryker-mutator/instrumenter",
  );
});

describe("the manual", () => {
  const NOT_RUN = [
    // These two run the tests.
    "npm test",
    "npm run test:slow",
    // This takes too long for a test.
    "npm run bench",
  ];
  const IN_THE_CLONE = ["npm run bench -- similarity", "npm test -w assignments -- grid"];
  const EXIT_STATUS = { "npx bingo-kit grade grid solutions/sample --public": 1 };
  /** What a page takes to have been done already. */
  const BEFORE = {
    "docs/marking.md": "npx bingo-kit grade-class grid submissions.zip --out graded",
    "docs/quiz.md": "npx bingo-kit grade-class grid submissions.zip --out graded",
    "docs/one-assignment.md":
      "npx bingo-kit grade-class grid submissions.zip --out graded-last-term",
  };

  /** It holds each file that the manual's commands name. */
  function courseFolder() {
    const work = GRID["src/Bingo.ts"];
    const folder = kit.folderWith({
      "submissions.zip": makeZip({ "ada_1_101_Bingo.ts": work, "bo_2_102_Bingo.ts": work }),
      "canvas.csv": CANVAS_GRADEBOOK,
      "clones/grid-ada/src/Bingo.ts": work,
      "clones/grid-bo/src/Bingo.ts": work,
      "roster.csv": GIT_ROSTER,
    });
    for (const clone of ["grid-ada", "grid-bo"])
      commitAll(join(folder, "clones", clone), "2026-03-09T20:00:00Z");
    for (const path of ["assignments/grid/starter", "solutions/sample"])
      cpSync(join(kit.home, path), join(folder, path), { recursive: true });
    cpSync(join(kit.root, TARBALL), join(folder, TARBALL));
    return folder;
  }

  async function expectDesk(command, cwd) {
    const server = kit.start(command, cwd);
    await expect.poll(() => server.stdout + server.stderr, PATIENCE).toContain("\n");
    const [url] = server.stdout.split("\n");
    expect(url, server.stderr).toMatch(/^http:/);
    expect((await fetch(url)).status).toBe(200);
  }

  async function expectToWork(command, cwd) {
    if (command.startsWith("npx bingo-kit mark ")) return expectDesk(command, cwd);
    await kit.run(command, cwd, EXIT_STATUS[command]);
    const written = /--(?:out|html) (\S+)/.exec(command)?.[1];
    if (written) expect(existsSync(join(cwd, written)), command).toBe(true);
    if (command.startsWith("npx bingo-kit grade-class "))
      expect(totalsIn(join(cwd, written)), command).toEqual([100, 100]);
  }

  const isRun = (command) => !NOT_RUN.includes(command);
  const pages = pagesWithCommands().filter(({ commands }) => commands.some(isRun));

  it.for(pages)("works as $page has it", async ({ page, commands }) => {
    const cwd = courseFolder();
    if (page in BEFORE) await kit.run(BEFORE[page], cwd);
    for (const command of commands.filter(isRun))
      await expectToWork(command, IN_THE_CLONE.includes(command) ? REPOSITORY : cwd);
  });

  it("still has each command that is treated apart", () => {
    expect(pagesWithCommands().flatMap(({ commands }) => commands)).toEqual(
      expect.arrayContaining([...NOT_RUN, ...IN_THE_CLONE, ...Object.keys(EXIT_STATUS)]),
    );
  });
});

it.for(WAYS_IN)("takes a class from $name to upload.csv", async ({ source, files, commits }) => {
  const cwd = kit.folderWith(files);
  for (const [clone, time] of Object.entries(commits ?? {})) commitAll(join(cwd, clone), time);
  const example = "../node_modules/bingo-kit/docs/example";
  const said = await kit.run(
    `npx bingo-kit grade-class ${example} ${source} --out graded --gradebook gradebook.csv`,
    cwd,
  );

  expect(totalsIn(join(cwd, "graded")), said).toEqual([100, 70]);
  const rows = readFileSync(join(cwd, "graded/upload.csv"), "utf8").trim().split("\n");
  expect(rows.slice(-2)).toEqual([
    expect.stringMatching(/\b100\b/),
    expect.stringMatching(/\b70\b/),
  ]);
});

describe("what is loaded lazily", () => {
  it("gives the odds", async () => {
    const odds = JSON.parse(await kit.run("npx bingo-kit odds --json", kit.folderWith()));
    expect(odds.mean).toBeCloseTo(43.546);
  });

  it("writes the lab's page from compare", async () => {
    const cwd = kit.folderWith();
    await kit.run("npx bingo-kit compare --games 10 --lab lab.html", cwd);
    expect(readFileSync(join(cwd, "lab.html"), "utf8")).toContain("testBoard");
  });

  it("watches some work", async () => {
    const watcher = kit.start("npx bingo-kit grade grid . --watch", kit.folderWith(GRID));
    await expect.poll(() => watcher.stdout + watcher.stderr, PATIENCE).toContain("100/100");
  });

  it("watches a workspace", async () => {
    const cwd = kit.folderWith();
    await kit.run("npx bingo-kit start grid .", cwd);
    // npm leaves a file of this name out of a package.
    expect(readdirSync(cwd)).toContain(".gitignore");
    symlinkSync(join(kit.root, "node_modules"), join(cwd, "node_modules"), "junction");
    const { scripts } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
    const watcher = kit.start(scripts.watch, cwd);
    await expect.poll(() => watcher.stdout + watcher.stderr, PATIENCE).toContain("checkForWin");
  });

  it("starts the grader in both pages", async (test) => {
    needsBrowser(test);
    const cwd = kit.folderWith();
    await kit.run("npx bingo-kit handout grid --out grid.html", cwd);
    const student = new StudentPage(await openPage(join(cwd, "grid.html")));
    await student.write(GRID);
    await student.see("All public checks pass");

    await kit.run("npx bingo-kit handout lab --out lab.html", cwd);
    const lab = await openPage(join(cwd, "lab.html"));
    await lab.locator("input[type=file]").setInputFiles((await student.handIn()).zip);
    await lab.getByText("bring in your fields and objects").waitFor();
  });

  // This comes last, and passes only when the whole file is run.
  it("has all been loaded by the tests above", () => {
    const loaded = kit.loadedModules();
    const lazyModules = readdirSync(join(kit.home, "packages"), { recursive: true })
      .filter((path) => loaded.includes(basename(path)))
      .map((path) => readFileSync(join(kit.home, "packages", path), "utf8"))
      .flatMap((code) => [...code.matchAll(/\bimport\("(\.\/[^"]+)"\)/g)])
      .map(([, path]) => basename(path));
    expect(lazyModules).not.toEqual([]);
    expect(lazyModules.filter((name) => !loaded.includes(name))).toEqual([]);
  });
});
