import { expect, it } from "vitest";
import { createProgram } from "./program.ts";
import { runKit } from "./testing/run.ts";

/** The compiler is loaded as a script, and the sandbox lives in threads. Each load is reported. */
const REPORT_LOADS = `data:text/javascript,${encodeURIComponent(`
  import vm from "node:vm";
  const { runInThisContext } = vm.Script.prototype;
  vm.Script.prototype.runInThisContext = function () {
    console.error("loaded the compiler");
    return runInThisContext.call(this);
  };
  process.on("worker", () => console.error("started a sandbox thread"));`)}`;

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
  ["grade docs/example docs/example/solution", /started a sandbox thread/],
])("loads only what %s needs", async (command, loads) => {
  const env = { NODE_OPTIONS: `--import=${REPORT_LOADS}` };
  expect((await runKit(command.split(" "), { env })).stderr).toMatch(loads);
});
