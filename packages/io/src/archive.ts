export * from "@bingo-kit/archive";
