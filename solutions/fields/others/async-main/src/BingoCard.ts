// Both classes are in Bingo.ts.
export { BingoCard } from "./Bingo.js";
