import { Program } from "@bingo-kit/sandbox";
import { expect, it } from "vitest";
import { leavingOutEntryCalls } from "./entry-calls.ts";

it.each(["main();", "void main();", "await main();", "if (true) { App.main().catch(() => {}); }"])(
  "leaves out a top-level %s",
  async (call) => {
    const text = `function main() { throw 1; }\nexport const f = () => 3;\n${call}`;
    const program = new Program([{ path: "a.ts", text, leaveOut: leavingOutEntryCalls("main") }]);
    expect(await program.run({ seed: 1 }, (session) => session.load("a.ts").call("f"))).toBe(3);
  },
);
