import { describeChecks } from "@bingo-kit/grader/vitest";

await describeChecks(import.meta.dirname);
