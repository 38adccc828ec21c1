import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exampleWith } from "../testing/example.ts";
import { REPOSITORY, runKit } from "../testing/run.ts";

describe("verify", () => {
  it("holds mistakes to their costs, alone and in pairs", async () => {
    // Each of the two is harmless without the other, apart from the empty text.
    const guard = (flag) => `
- name: ${flag}
  task: 1
  cost: [10, 10]
  file: src/words.ts
  edits: [{ find: "let ${flag} = 0;", replace: "let ${flag} = 1; if (!text) return 2;" }]`;
    const folder = exampleWith([
      [
        "solution/src/words.ts",
        "const pieces",
        "let a = 0; let b = 0; if (a + b > 1) return 9; const pieces",
      ],
      ["solution/mistakes.yaml", "[20, 30]", "[1, 5]"],
      ["solution/mistakes.yaml", "- name", `${guard("a")}${guard("b")}\n- name`],
    ]);
    const { stdout } = await runKit(["verify", folder, "--costs", "--jobs", "1"]);
    expect(stdout).toContain('"every piece is counted": costs 30 points, instead of 1 to 5');
    expect(stdout).toContain('"a" with "b" costs 100 points, and the two alone 20');
    expect(stdout).toContain(" 10 points, task 1: a\n");
  });

  it("shows the mutants that survive, and does not tick that no mistake was caught", async () => {
    const folder = exampleWith([
      ["solution/src/words.ts", "const pieces", "if (text.length > 99) return 1;\nconst pieces"],
    ]);
    writeFileSync(
      join(folder, "solution/mistakes.yaml"),
      "- { name: x, task: 1, mistake: empty-words, answer: gone, file: a, edits: [{ find: a, replace: b }] }",
    );
    const args = ["verify", folder, "--mutants", "--jobs", "1"];
    const { status, stdout } = await runKit(args);
    expect(stdout).toContain("- no mistake is seeded");
    expect(stdout).toMatch(
      /src.words\.ts:2 +if \(text\.length > 99\) return 1;\n +survives: .* => false/,
    );
    expect(status).toBe(0);

    writeFileSync(
      join(folder, "solution/survivors.yaml"),
      "- { reason: none, mutants: [src/words.ts text.length > 99 => false] }",
    );
    const strict = await runKit(args);
    expect([strict.status, strict.stdout.match(/survives: .*/g)]).toEqual([
      1,
      ["survives: src/words.ts text.length > 99 => text.length >= 99"],
    ]);
  });

  it("names all that is wrong with a broken assignment", async () => {
    const broken = exampleWith([
      ["tests/public.ts", "points: 65", "points: 60"],
      ["README.md", "Task 2", "Task 3"],
      ["starter/src/words.ts", "throw new", "return 6; throw new"],
      ["solution/src/words.ts", ".length;", ".length || 1;"],
      ["assignment.json", '"mistakes": {', '"mistakes": { "other": { "title": "", "hint": "?" },'],
    ]);
    const { status, stdout } = await runKit(["verify", broken, "--jobs", "1"]);
    expect(status).toBe(1);
    expect(stdout).toContain("they add up to 95");
    expect(stdout).toContain("README.md has tasks [1, 3], the checks [1, 2]");
    expect(stdout).toContain("it passes counts-words");
    expect(stdout).toContain("the seeded mistakes wait");
    expect(stdout).toMatch(
      /^word-count\n✗ .*the first to mend.*\n +reference: counts-nothing \(failed\)/,
    );
    expect(stdout).toContain("mistakes.yaml has none for other");
  });

  it("finds what a handout would give away", async () => {
    const answer = readFileSync(join(REPOSITORY, "docs/example/solution/src/words.ts"), "utf8");
    const leaky = exampleWith([
      ["starter/src/words.ts", "export", `${answer.replace(/^/gm, "// ")}\nexport`],
      ["starter/src/main.ts", "console", "//# sourceMappingURL=main.js.map\nconsole"],
      ["tests/words.ts", "export", 'import "../solution/src/words.ts";\nexport'],
      ["tests/public.ts", "export", 'import all from "./hidden.ts";\nall.at(0);\nexport'],
    ]);
    const { status, stdout } = await runKit(["verify", leaky, "--jobs", "1"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/the public checks import solution.src.words\.ts/);
    expect(stdout).toContain('src/words.ts holds lines of the answer "reference"');
    expect(stdout).toContain(".kit/assignment.json holds the hidden check counts-nothing");
    expect(stdout).toContain("src/main.ts has a source map");
  });

  it("takes a check that breaks as the kit's fault, not the student's", async () => {
    const broken = exampleWith([["tests/hidden.ts", 'expectCount(context, "", 0)', "oops()"]]);
    const { status, stdout } = await runKit(["grade", broken, join(broken, "solution"), "--json"]);
    expect(status).toBe(2);
    expect(JSON.parse(stdout).checks[2]).toMatchObject({ id: "counts-nothing", status: "error" });
  });

  it("lets checks use Node's modules and print, with standard output still JSON alone", async () => {
    const printing = 'import { format } from "node:util";\nconsole.log(format("%d!", 7));\nexport';
    const folder = exampleWith([["tests/hidden.ts", "export", printing]]);
    const { stdout, stderr } = await runKit(["grade", folder, join(folder, "solution"), "--json"]);
    expect([JSON.parse(stdout).score, stderr]).toEqual([100, "7!\n"]);
  });

  it("grades with no checks whose total is wrong", async () => {
    const broken = exampleWith([["tests/public.ts", "points: 65", "points: 15"]]);
    const { status, stderr } = await runKit(["grade", broken, join(broken, "solution")]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("add up to 50 points")]);
  });

  it.each([
    [
      "logo.png",
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on",
      "logo.png: an assignment can hold only text",
    ],
    ["package.json", "{}", "remove package.json"],
  ])("refuses a starter's %s, which students would not get whole", async (name, text, message) => {
    const broken = exampleWith([]);
    writeFileSync(join(broken, "starter", name), text);
    const { status, stderr } = await runKit(["start", broken, join(broken, "work")]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it("names the file and the field of a bad manifest", async () => {
    const broken = exampleWith([["assignment.json", "spaces?", "spaces."]]);
    const { status, stderr } = await runKit(["verify", broken, "--jobs", "1"]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/assignment\.json: .*empty-words.*hint must end in a question mark/);
  });
});
