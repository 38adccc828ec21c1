import { describeChecks } from "@bingo-kit/authoring/vitest";

await describeChecks(import.meta.dirname);
