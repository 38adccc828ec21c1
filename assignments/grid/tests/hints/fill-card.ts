import { transposed, type Card } from "@bingo-kit/core";
import { isSameCard } from "../program.ts";

export function hintForMisreading(actual: unknown, card: Card): string | undefined {
  return isSameCard(actual, transposed(card)) ? "card-transposed" : undefined;
}
