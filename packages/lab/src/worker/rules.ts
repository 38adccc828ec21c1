// Holds a program's answer against its assignment's rules.
import { without, type Card, type Cell } from "@bingo-kit/core";
import { printable } from "@bingo-kit/text";
import type { Adapter, Answer } from "../content.ts";

export function describeAnswer({ asked, result }: Answer): string {
  return printable(`${asked} gives ${JSON.stringify(result)}`);
}

export function completed(patterns: readonly Cell[][], marked: readonly Cell[]): Cell[][] {
  return patterns.filter((cells) => without(cells, marked).length === 0);
}

/** What the handout asks for instead, for a card with 0 in each marked cell. */
export function wantedInstead(
  adapter: Adapter,
  card: Card,
  { result }: Answer,
): string | undefined {
  const right = adapter.rightResults(card);
  if (right.includes(result)) return undefined;
  return right.map((value) => JSON.stringify(value)).join(" or ");
}
