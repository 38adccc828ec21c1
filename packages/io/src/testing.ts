export * from "@bingo-kit/files/testing";
