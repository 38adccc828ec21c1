export * from "@bingo-kit/files";
export * from "@bingo-kit/text";
export * from "@bingo-kit/text/colors";
