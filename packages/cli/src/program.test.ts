import { expect, it } from "vitest";
import { createProgram } from "./program.ts";
import { runKit } from "./testing/run.ts";

/** Reports at the end whether the compiler was loaded, and whether a grading process was started. */
const REPORT_LOADS = `data:text/javascript,${encodeURIComponent(`
  import { subscribe } from "node:diagnostics_channel";
  import { createRequire } from "node:module";
  subscribe("child_process", () => console.error("started a process"));
  process.on("exit", () => {
    const loaded = Object.keys(createRequire(process.execPath).cache);
    if (loaded.some((path) => path.endsWith("typescript.js"))) console.error("loaded the compiler");
  });`)}`;

const pathsBelow = ({ commands }) =>
  commands.flatMap((command) =>
    [[], ...pathsBelow(command)].map((path) => [command.name(), ...path]),
  );

it("has an example in every --help", async () => {
  for (const path of [[], ...pathsBelow(createProgram())]) {
    const { status, stdout } = await runKit([...path, "--help"]);
    expect(status).toBe(0);
    expect(stdout).toContain(`Example:\n  bingo-kit ${path.join(" ")}`);
  }
});

it.each([
  ["grade gird solutions/grid", "fields, grid, objects"],
  ["play --design gird", "grid, fields, objects"],
  ["odds --rules 80-ball", "75-ball, 75-ball-free, 90-ball-rows"],
  ["grade grid solutions/grid --jsn", "--public"],
  ["grdae", "grade-class"],
])("lists what is valid after %s", async (command, valid) => {
  const { status, stdout, stderr } = await runKit(command.split(" "));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(valid);
});

it.each([
  ["--help", /^$/],
  ["play", /^$/],
  ["compare --games 1", /loaded the compiler/],
  ["grade docs/example docs/example/solution", /^(started a process\n)+$/],
])("loads only what %s needs", async (command, loads) => {
  const env = { NODE_OPTIONS: `--import=${REPORT_LOADS}` };
  expect((await runKit(command.split(" "), { env })).stderr).toMatch(loads);
});

it.each(["handout", "verify"])("names every built-in assignment in %s --help", async (command) => {
  expect((await runKit([command, "--help"])).stdout).toMatch(/fields, grid, objects, lab,/);
});
