// What an assignment's checks import.
export * from "@bingo-kit/judge/checks";
