// A released entry point.
export * from "@bingo-kit/authoring";
