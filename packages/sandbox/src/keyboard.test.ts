import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it } from "vitest";
import { Program } from "./index.ts";

const LINES = ["Zoë", "", "7"];
const open = (module) =>
  `const rl = require("${module}").createInterface({ input: process.stdin, output: process.stdout });`;

function inSandbox(code) {
  return new Program([{ path: "main.ts", text: code }]).run({ seed: 1 }, (session) => {
    session.provideInput(LINES.join("\n"));
    session.load("main.ts");
    return session.takeOutput();
  });
}

/** Each line is typed in answer to a prompt, unless the program has none. */
async function onNode(code) {
  const { stdin, stdout } = spawn(process.execPath, ["-e", code]);
  const lines = LINES.map((line) => `${line}\n`);
  stdin.on("error", () => undefined);
  if (!code.includes('? "')) stdin.end(lines.join(""));
  let output = "";
  stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
    // Node waits for as long as its input is open.
    if (/\]\n$/.test(output)) stdin.end();
    if (!chunk.endsWith("? ")) return;
    if (lines.length > 0) stdin.write(lines.shift());
    else stdin.end();
  });
  await once(stdout, "close");
  return output;
}

it.each([
  `${open("readline")} rl.question("a? ", (a) => rl.question("b? ", (b) => { console.log([a, b]); rl.close(); }));`,
  `${open("node:readline")} rl.on("close", () => console.log("bye"));
   const ask = () => rl.question("a? ", (a) => { console.log(a.length); ask(); }); ask();`,
  `${open("node:readline/promises")} async function main() {
     for (let line; (line = await rl.question("a? ")) !== "7"; ) console.log(line); rl.close(); } main();`,
  `${open("readline")} rl.setPrompt("a? "); rl.on("line", (line) => { console.log(line); rl.prompt(); }); rl.prompt();`,
  `${open("readline")} const all = []; rl.on("line", (line) => all.push(line)).on("close", () => console.log(all));`,
  `${open("readline")} (async () => { for await (const line of rl) console.log("<" + line); console.log("end"); })();`,
  `require("readline").createInterface(process.stdin).on("line", (line) => console.log(line.length));`,
  `const rl = require("readline").createInterface(process.stdin, process.stdout);
   rl.question("a? ", (a) => { console.log([a]); rl.close(); });`,
  `console.log(require("fs").readFileSync(process.stdin.fd, "utf8").split("\\n"));`,
])("agrees with Node on %s", async (code) => {
  expect(await inSandbox(code)).toBe(await onNode(code));
});

it.each([
  `${open("readline")} rl.question("", () => { throw new Error("late"); });`,
  `${open("readline/promises")} async function main() { await rl.question(""); throw new Error("late"); } void main();`,
  `async function loop() { await 0; throw new Error("late"); } function start() { loop(); } start();`,
  `setTimeout(() => { throw new Error("late"); });`,
])("reports the error of %s, which no caller catches", async (code) => {
  await expect(inSandbox(code)).rejects.toThrow("threw Error: late");
});
