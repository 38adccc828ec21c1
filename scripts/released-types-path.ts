// The tsconfig.json of an author's folder from 0.2.0 or earlier looks for the checks' types at this path.
import { writeFileAtomically } from "@bingo-kit/basics/node";

writeFileAtomically(
  "dist/types/judge/src/checks.d.ts",
  'export * from "../../grader/src/checks.ts";\n',
);
