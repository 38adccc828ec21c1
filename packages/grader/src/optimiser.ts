// Node 20 spends more on optimising the compiler than that saves, so it is told to skip huge
// functions and to wait longer for the rest. V8 reads these flags only to choose a function, so they
// can change while it runs. Its inlining limits cannot: changing one in mid-compile aborts Node.
import { setFlagsFromString } from "node:v8";

if (process.versions.node.startsWith("20.")) {
  setFlagsFromString("--max-optimized-bytecode-size=5000 --interrupt-budget=300000");
}
