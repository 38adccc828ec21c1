// Node 20 optimises much of the compiler too eagerly for that to pay. These flags only raise its
// thresholds, which is safe while V8 runs. Changing its inlining limits is not, and can abort Node.
import { setFlagsFromString } from "node:v8";

if (process.versions.node.startsWith("20.")) {
  setFlagsFromString("--max-optimized-bytecode-size=5000 --interrupt-budget=300000");
}
