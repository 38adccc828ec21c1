import { randomCard, range, shuffled, type Card, type Random, type Rules } from "@bingo-kit/core";

/** One card, and every ball in the order in which it is called. */
interface Deal {
  card: Card;
  balls: number[];
}

/** As `play` does it, so that a seed gives the same game there. */
export function deal(rules: Rules, random: Random): Deal {
  const balls = shuffled(range(1, rules.balls), random);
  return { balls, card: randomCard(rules, random) };
}

export function aloneWith(card: Card): { name: string; cards: Card[] }[] {
  return [{ name: "Player1", cards: [card] }];
}
