// An author's folder from 0.2.0 or earlier looks for the checks' types at this path, under these names.
import { writeFileAtomically } from "@bingo-kit/basics/node";

const DECLARATIONS = `export * from "../../grader/src/checks.ts";
export type { CaseRecord as Moment } from "../../grader/src/checks.ts";
`;

writeFileAtomically("dist/types/judge/src/checks.d.ts", DECLARATIONS);
