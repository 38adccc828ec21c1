import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { HUGE_TYPE } from "@bingo-kit/testing/example";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { unzip } from "@bingo-kit/testing/unzip";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

const RIGHT = readFileSync(join(REPOSITORY, "solutions/grid/src/Bingo.ts"), "utf8");
const MEMORY_LIMIT_KB = 768 * 1024;
/** Runs in the parent process, and notes the most memory that it and its children held together. */
const PEAK_RECORDER = `import { readFileSync, writeFileSync } from "node:fs";
  import { subscribe } from "node:diagnostics_channel";
  const processes = [process];
  let peak = 0;
  const kilobytesOf = ({ pid }) => {
    try { return Number(/VmRSS:\\s*(\\d+)/.exec(readFileSync("/proc/" + pid + "/status", "utf8"))[1]); } catch { return 0; }
  };
  const measure = () => (peak = Math.max(peak, processes.reduce((sum, one) => sum + kilobytesOf(one), 0)));
  if (!process.send) {
    subscribe("child_process", (started) => processes.push(started.process));
    setInterval(measure, 5).unref();
    process.on("exit", () => writeFileSync("peak", String(measure())));
  }`;

it.skipIf(process.platform !== "linux")("grades on a simulated Gradescope tree", async () => {
  const root = temporaryFolder({ "peak.mjs": PEAK_RECORDER });
  await runKit(["export", "gradescope", "grid", "--out", "a.zip"], { cwd: root });
  await unzip(join(root, "a.zip"), join(root, "source"));
  const env = { ...process.env, npm_config_prefer_offline: "true" };
  execFileSync("bash", [join(root, "source/setup.sh")], { env });
  copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  chmodSync(join(root, "run_autograder"), 0o755);

  function grade(name, text) {
    rmSync(join(root, "submission"), { recursive: true, force: true });
    writeFileAtomically(join(root, "submission", name), text);
    const NODE_OPTIONS = `--import=${pathToFileURL(join(root, "peak.mjs")).href}`;
    execFileSync("bash", ["-c", "./run_autograder 2>/dev/null || true"], {
      cwd: root,
      env: { ...env, NODE_OPTIONS },
    });
    expect(Number(readFileSync(join(root, "peak"), "utf8"))).toBeLessThan(MEMORY_LIMIT_KB);
    return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  }

  const right = grade("Bingo.ts", RIGHT);
  expect(right).toMatchObject({ score: 100, output_format: "text", stdout_visibility: "hidden" });
  expect(right.tests.filter(({ visibility }) => visibility === "after_published")).toHaveLength(8);
  expect(right.tests[1]).toMatchObject({ number: "1.2", status: "passed", output_format: "text" });

  const wrong = grade("Bingo.ts", RIGHT.replace("return VERTICAL", "return HORIZONTAL"));
  expect(wrong.tests.find(({ status }) => status === "failed").output).toContain(
    "expected VERTICAL",
  );
  expect(grade(".DS_Store", "")).toMatchObject({
    score: 0,
    output: expect.stringContaining("No files"),
  });
  const runaway = RIGHT.replace(
    "picks.push(ball);",
    "for (const all = []; ; ) all.push(new ArrayBuffer(1e6));",
  );
  expect(JSON.stringify(grade("Bingo.ts", runaway))).toContain("ran out of memory");

  expect(grade("Bingo.ts", RIGHT + HUGE_TYPE).score).toBe(95);

  rmSync(join(root, "source/kit/assignment.json"));
  expect(grade("Bingo.ts", RIGHT).output).toContain("This is not your grade");
});
