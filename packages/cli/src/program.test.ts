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

/** The command and all below it, each with the words that call it. */
const commandsFrom = (command, words) => [
  { command, words },
  ...command.commands.flatMap((below) => commandsFrom(below, [...words, below.name()])),
];

it("has an example in every --help", () => {
  for (const { command, words } of commandsFrom(createProgram(), [])) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain(`Example:\n  bingo-kit ${words.join(" ")}`);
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
  const { status, stdout } = await runKit([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/fields, grid, objects, lab,/);
});
